// Offers the site a place on the home screen. Safari has no prompt, so there it says which menu to open.

import { find, setText } from "../dom.js";
import { gettext } from "../language.js";
import { tellCards } from "./cards.js";

/** @param {number | null} player */
export function offerToInstall(player) {
  // Safari gives an installed app the cookies but not the storage, so a visitor's record must move first.
  let install = () =>
    player
      ? setText(find(document, '[data-result="shared"]'), gettext("Tap Share, then Add to Home Screen."))
      : location.assign("/guest/?install=1");
  if ("standalone" in navigator && !navigator.standalone && navigator.maxTouchPoints)
    tellCards({ canInstall: true });
  addEventListener("beforeinstallprompt", (event) => {
    event.preventDefault();
    tellCards({ canInstall: true });
    install = () => {
      tellCards({ canInstall: false });
      navigator.storage?.persist();
      /** @type {any} */ (event).prompt();
    };
  });
  addEventListener("click", ({ target }) => {
    if (target instanceof Element && target.matches('[data-result="install"]')) install();
  });
}
