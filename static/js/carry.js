// Takes a reader's dailies from an embed to the site. The two may not share their storage, so a link carries the
// games' receipts in its fragment, which no server's log ever sees. static/js/carried.js takes them in.

import { results } from "./records.js";
import { decidingGames } from "./solo/own-day.js";

export const CARRIED = "#keep=";

// More would make a link that some browsers refuse.
const MOST_DAYS = 90;
// Only two days are ever open at once.
const DAYS_THAT_MAY_RANK = 2;

/**
 * Returns the link that brings this day's win to the site, with the earlier wins that make up the reader's
 * streak. It is empty if the frame holds no win at this day.
 * @param {string} date @param {string} path The page that it opens.
 */
export function keepLink(date, path) {
  /** @type {Map<string, string>} The receipt of each day's earliest win, which is the one that keeps a streak. */
  const wins = new Map();
  for (const { daily, timeMs, receipt } of results())
    if (daily && daily <= date && timeMs !== null && receipt && !wins.has(daily)) wins.set(daily, receipt);
  if (!wins.has(date)) return "";
  const dates = [...wins.keys()].sort().slice(-MOST_DAYS);
  // The first try comes too, or else a later win would rank in its place.
  const deciding = dates.slice(-DAYS_THAT_MAY_RANK).flatMap(decidingGames);
  const receipts = new Set([...deciding, ...dates.map((each) => wins.get(each))]);
  return path + CARRIED + [...receipts].join(",");
}
