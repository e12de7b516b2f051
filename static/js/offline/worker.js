// The service worker. pyramid_site/installing.py serves it, after a line that sets RELEASE.
// It keeps a visitor's copy of a few pages and their files, and never a page that was asked for with a cookie.
// Its URL names its one language, so a page in another language installs another worker in its place.

/** @type {any} */
const worker = self;
/** @type {{version: string, files: string}} */
const { version, files } = worker.RELEASE;

const language = new URLSearchParams(location.search).get("lang") ?? "";
const STORE = `pyramid-race:${version}:${language}`;
const NOTICE = "/offline/";
const PAGES = ["/deal/", "/learn/", "/how-to-play/", NOTICE];
// A stored page would go on showing the staff's notice after it has ended.
const STAFF_NOTICE = /<aside class="messages site-notice".*?<\/aside>/s;
const PATIENCE_MS = 4000;

/** Caches the offline pages and their files. Throws if a page is not of this release. */
async function store() {
  const cache = await caches.open(STORE);
  const needed = new Set();
  for (const path of PAGES) {
    const response = await fetch(path, { credentials: "omit", headers: { "Accept-Language": language } });
    const text = await response.text();
    if (!response.ok || !text.includes(files)) throw new Error(`${path} is not of this release.`);
    for (const [, file] of text.matchAll(/(?:src|href)="(\/static\/[^"]+\.(?:js|css|svg))"/g))
      needed.add(file);
    const headers = [...response.headers].filter(([name]) => /^(content-(type|security)|x-)/.test(name));
    const lasting = text.replace("<body", "<body data-stored").replace(STAFF_NOTICE, "");
    await cache.put(path, new Response(lasting, { headers }));
  }
  await cache.addAll([...needed]);
  // No page is disturbed by this: each has loaded its files, and their URLs carry their release.
  await worker.skipWaiting();
}

async function dropEarlierReleases() {
  const earlier = (await caches.keys()).filter((name) => name.startsWith("pyramid-race:") && name !== STORE);
  await Promise.all(earlier.map((name) => caches.delete(name)));
  await worker.registration.navigationPreload?.enable();
  await worker.clients.claim();
}

/** Drops the stored pages at once, since the next worker takes a few seconds to replace them. */
const retire = () => Promise.all([caches.delete(STORE), worker.registration.unregister()]);

/** @param {string | Request} wanted */
const stored = (wanted) => caches.match(wanted, { cacheName: STORE, ignoreVary: true });

/**
 * Returns the server's page, or a stored one if the server is down. A page that works offline does not wait
 * long.
 * @param {any} event
 */
async function pageFor(event) {
  const { pathname, searchParams } = new URL(event.request.url);
  const path = pathname.replace(/^\/deal\/\d+\/?$/, "/deal/");
  // Only the server can read a challenge, or the moves to play on from.
  const worksOffline = PAGES.includes(path) && !searchParams.has("vs") && !searchParams.has("from");
  /** @type {Promise<Response | null>} */
  const asked = Promise.resolve(event.preloadResponse)
    .then((early) => early ?? fetch(event.request))
    .catch(() => null);
  const patience = new Promise((expire) => worksOffline && setTimeout(expire, PATIENCE_MS, null));
  const answer = await Promise.race([asked, patience]);
  // The site's own 500 and 503 say more than the notice. Any other comes from a proxy.
  const isDown = !answer || (answer.status > 500 && (worksOffline || answer.status !== 503));
  return (isDown && (await stored(worksOffline ? path : NOTICE))) || (await asked) || Response.error();
}

worker.addEventListener("install", (/** @type {any} */ event) => event.waitUntil(store()));
worker.addEventListener("activate", (/** @type {any} */ event) => event.waitUntil(dropEarlierReleases()));
worker.addEventListener("fetch", (/** @type {any} */ event) => {
  /** @type {Request} */
  const request = event.request;
  if (request.url === `${origin}/language/`) event.waitUntil(retire());
  if (request.method !== "GET") return;
  if (request.destination === "document") event.respondWith(pageFor(event));
  else if (request.mode === "navigate")
    event.respondWith(Promise.resolve(event.preloadResponse).then((early) => early ?? fetch(request)));
  else if (request.url.startsWith(origin + files))
    event.respondWith(stored(request).then((kept) => kept ?? fetch(request)));
});
