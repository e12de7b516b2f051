// A guest's daily streak, by the rule of game/services/calendar.py.

import { find, setText } from "./dom.js";

const DAY_MS = 86_400_000;

/**
 * Fills the page's `data-streak` elements.
 * @param {Record<string, {state: string}>} days By date. @param {string} today The server's date.
 */
export function showStreak(days, today) {
  const cleared = Object.keys(days).filter((date) => days[date].state === "cleared" && date <= today);
  let [run, best, previous] = [0, 0, -Infinity];
  for (const midnight of cleared.sort().map(Date.parse)) {
    run = midnight - previous === DAY_MS ? run + 1 : 1;
    [best, previous] = [Math.max(best, run), midnight];
  }
  const current = Date.parse(today) - previous <= DAY_MS ? run : 0;
  setText(find(document, '[data-streak="current"]'), String(current));
  setText(find(document, '[data-streak="best"]'), String(best));
}
