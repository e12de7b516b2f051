// The service worker keeps one practice page, a visitor's. This fits it to the URL and the player.

import { make } from "../dom.js";
import { gettext } from "../language.js";
import { player, serverNow } from "../who.js";
import { LAST_DEAL } from "./shuffle.js";

/** @import { Page } from "../solo/solo.js" */

// Any leading word will do, such as "Deal", "Reparto" or "Nr.". The rest are grouping and direction marks.
const AROUND_DIGITS = /^[\p{L}\p{M}\p{Cf}\s.:°]+|[\p{Cf}\s#,.'’_\u060c\u066c]/gu;
// Both sets of Arabic-Indic digits begin at a multiple of 16.
const ARABIC_DIGIT = /[\u0660-\u0669\u06f0-\u06f9]/g;

/** Reads a deal number from typed text or a link to a deal. Returns null if there is none. @param {string} text */
function readDeal(text) {
  const plain = text.normalize("NFKC").replace(ARABIC_DIGIT, (digit) => String(digit.charCodeAt(0) % 16));
  const digits = plain.match(/\/deal\/(\d+)/)?.[1] ?? plain.replace(AROUND_DIGITS, "");
  return /^\d+$/.test(digits) && Number(digits) <= LAST_DEAL ? Number(digits) : null;
}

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
