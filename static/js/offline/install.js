// Keeps the site on the device, and offers a place on the home screen.

import { gettext } from "../language.js";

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

/**
 * Offers to install the app, by a link in a win's result. Safari has no prompt, so there it says which menu
 * to open.
 * @param {number | null} player
 */
export function offerToInstall(player) {
  /** @type {HTMLElement | null} */
  const offer = document.querySelector("[data-install]");
  if (!offer) return;
  if ("standalone" in navigator && !navigator.standalone && navigator.maxTouchPoints) {
    offer.hidden = false;
    // Safari gives an installed app the cookies but not the storage, so a visitor's record must move first.
    offer.onclick = () =>
      player
        ? offer.replaceWith(gettext("Tap Share, then Add to Home Screen."))
        : location.assign("/guest/?install=1");
  }
  addEventListener("beforeinstallprompt", (event) => {
    event.preventDefault();
    offer.hidden = false;
    offer.onclick = () => {
      offer.hidden = true;
      navigator.storage?.persist();
      /** @type {any} */ (event).prompt();
    };
  });
}

/** Shows or hides the Offline label in a stored page's header. @param {boolean} isOnline */
export function showOnline(isOnline) {
  document.querySelector(".site-offline")?.toggleAttribute("hidden", isOnline);
}
