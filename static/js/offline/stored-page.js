// The service worker keeps one practice page, a visitor's. This fits it to the URL and the player.

import { make } from "../dom.js";
import { player, serverNow } from "../who.js";
import { LAST_DEAL } from "./shuffle.js";

/** @import { Page } from "../solo/solo.js" */

/** Reads a deal number from typed text or a link to a deal. Returns null if there is none. @param {string} text */
function readDeal(text) {
  const digits =
    text.match(/\/deal\/(\d+)/)?.[1] ?? text.normalize("NFKC").replace(/deal|no|[\s#,.'’_]/gi, "");
  return /^\d+$/.test(digits) && Number(digits) <= LAST_DEAL ? Number(digits) : null;
}

/** @param {Page} page @returns {Page} */
export function fitToAddress(page) {
  const query = new URLSearchParams(location.search);
  const typed = query.get("number") ?? (location.pathname === "/deal/" ? null : location.pathname);
  const deal = typed === null ? null : readDeal(typed);
  const passes = Number(`${typed} ${location.search}`.match(/passes=([13])/)?.[1]) || null;
  if (typed !== null && deal === null) {
    const problem = `Deal numbers run from 0 to ${LAST_DEAL.toLocaleString("en")}, so this deal is random.`;
    document.querySelector("main")?.before(make("div", "messages", make("p", "notice", problem)));
  }
  const difficulty = query.get("difficulty")?.trim().toLowerCase();
  return { ...page, now: serverNow(), price: "due", player, deal, passes, difficulty };
}
