// The service worker keeps one practice page, a visitor's. This fits it to the URL and the player.

import { make } from "../dom.js";
import { gettext } from "../language.js";
import { player, serverNow } from "../who.js";
import { readDeal } from "./deal-numbers.js";
import { LAST_DEAL } from "./shuffle.js";

/** @import { Page } from "../solo/solo.js" */

/** @param {Page} page @returns {Page} */
export function fitToAddress(page) {
  const query = new URLSearchParams(location.search);
  const typed = query.get("number") ?? (location.pathname === "/deal/" ? null : location.pathname);
  const deal = typed === null ? null : readDeal(typed);
  const passes = Number(`${typed} ${location.search}`.match(/passes=([13])/)?.[1]) || null;
  if (typed !== null && deal === null) {
    const problem = gettext("Deal numbers run from 0 to %(last)s, so this deal is random.", {
      last: LAST_DEAL,
    });
    document.querySelector("main")?.before(make("div", "messages", make("p", "notice", problem)));
  }
  const difficulty = query.get("difficulty")?.trim().toLowerCase();
  return { ...page, now: serverNow(), price: "due", player, deal, passes, difficulty };
}
