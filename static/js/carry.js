// Takes a daily's games from an embed to the site. The two may not share their storage, so a link carries the
// games' receipts in its fragment, which no server's log ever sees. static/js/carried.js takes them in.

import { results } from "./records.js";
import { decidingGames } from "./solo/own-day.js";

export const CARRIED = "#keep=";

/**
 * Returns the link that brings this day's games to the site, or "" if the frame holds no win there to keep.
 * @param {string} date @param {string} path The page that it opens.
 */
export function keepLink(date, path) {
  const wins = results().filter(({ daily, timeMs, receipt }) => daily === date && timeMs !== null && receipt);
  const latestWin = wins.at(-1)?.receipt;
  if (!latestWin) return "";
  // The first try comes too, or else a later win would rank in its place.
  const receipts = new Set([...decidingGames(date), latestWin]);
  return path + CARRIED + [...receipts].join(",");
}
