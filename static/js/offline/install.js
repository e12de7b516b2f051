// Keeps the site on the device.

const SETTLED_MS = 1000;

/** Registers the service worker. It waits for the page's own files, so that it slows no first game. */
export function keepForOffline() {
  const worker = document.body.dataset.worker;
  if (!worker || self !== top) return;
  const register = () => navigator.serviceWorker?.register(worker).catch(() => null);
  // A player's script waits for their own part of the page, so the page may have loaded already.
  if (document.readyState === "complete") setTimeout(register, SETTLED_MS);
  else addEventListener("load", () => setTimeout(register, SETTLED_MS));
}

/** Shows or hides the Offline label in a stored page's header. @param {boolean} isOnline */
export function showOnline(isOnline) {
  document.querySelector(".site-offline")?.toggleAttribute("hidden", isOnline);
}
