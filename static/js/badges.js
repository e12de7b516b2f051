// A month's badges. `badges` in game/services/players/calendar.py is the twin of this rule.

import { make } from "./dom.js";
import { formatDate } from "./format.js";
import { pgettext } from "./language.js";

/** @typedef {Record<string, number>} Months The days cleared in each month, by its `2026-12`. */

/** @type {Record<string, string>} What the reader sees. A badge's English name is its key. */
export const BADGE_NAMES = {
  Bronze: pgettext("badge", "Bronze"),
  Silver: pgettext("badge", "Silver"),
  Gold: pgettext("badge", "Gold"),
  Perfect: pgettext("badge", "Perfect"),
};

/**
 * Returns each badge with the days that it takes, the easiest first.
 * @param {string} month @returns {[name: string, days: number][]}
 */
export function badgesOf(month) {
  const [year, number] = month.split("-").map(Number);
  return Object.entries({ Bronze: 5, Silver: 12, Gold: 20, Perfect: new Date(year, number, 0).getDate() });
}

/** @param {string} month @param {number} cleared */
export const earnedIn = (month, cleared) => badgesOf(month).filter(([, days]) => cleared >= days);

/** @param {Record<string, {state: string}>} days @returns {Months} */
export function monthsOf(days) {
  /** @type {Months} */
  const months = {};
  for (const [date, { state }] of Object.entries(days))
    if (state !== "tried") months[date.slice(0, 7)] = (months[date.slice(0, 7)] ?? 0) + 1;
  return months;
}

/** Puts each month's best badge on the page's shelf, the latest first. @param {Months} months */
export function fillShelf(months) {
  const badges = Object.entries(months)
    .sort()
    .reverse()
    .flatMap(([month, cleared]) => {
      const name = earnedIn(month, cleared).at(-1)?.[0];
      if (!name) return [];
      const link = make(
        "a",
        "",
        make("span", `medal ${name.toLowerCase()}`),
        make("strong", "", BADGE_NAMES[name]),
        formatDate(month, { month: "short", year: "numeric" }),
      );
      return make("li", "", Object.assign(link, { href: `/daily/${month.replace("-", "/")}/` }));
    });
  document.querySelector("[data-badges]")?.replaceChildren(...badges);
}
