// Standings with no board. The server draws them once a second for all readers, and this fetches them again.

import { fetchPage, find, renewParts } from "../dom.js";
import { reportHeight, tellHost } from "../host.js";
import { showLocalTimes } from "../local-times.js";

const REFRESH_MS = 4000;

async function refresh() {
  const fresh = !document.hidden && (await fetchPage(location.href));
  if (fresh) renewParts(fresh);
  showLocalTimes();
  setTimeout(refresh, REFRESH_MS);
}

showLocalTimes();
setTimeout(refresh, REFRESH_MS);
document.documentElement.toggleAttribute("data-no-tabs", origin === "null");
tellHost("ready", { deal: null });
reportHeight(() => find(document, "main").getBoundingClientRect().height);
