// The worker shows this page in place of one that needs the server. It goes back as soon as it can.

import "../site.js";

const RETRY_MS = 4000;

async function retry() {
  const response = await fetch(location.href, { method: "HEAD" }).catch(() => null);
  if (response && response.status < 500) location.reload();
}

if ("stored" in document.body.dataset) {
  addEventListener("online", retry);
  setInterval(() => document.hidden || retry(), RETRY_MS);
}
