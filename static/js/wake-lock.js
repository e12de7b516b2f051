// Keeps a phone's screen on while its owner waits or watches without touching it.

let isWanted = false;
/** @type {Promise<WakeLockSentinel | null> | null} */
let request = null;

/** Keeps the screen on, or lets it sleep again. Safe to call at every redraw. @param {boolean} wanted */
export function keepAwake(wanted = true) {
  if (wanted === isWanted) return;
  isWanted = wanted;
  renew();
}

function renew() {
  request?.then((lock) => lock?.release());
  request = null;
  // Only a secure page has the API, and a phone that is saving power may refuse.
  if (isWanted && !document.hidden) request = navigator.wakeLock?.request("screen").catch(() => null) ?? null;
}

// The browser takes the lock away whenever the page is hidden.
addEventListener("visibilitychange", renew);
