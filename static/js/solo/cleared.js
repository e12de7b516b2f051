// The Start card of a player who has cleared the day already.

import { streakOf } from "../days.js";
import { find, setText } from "../dom.js";
import { formatTime } from "../format.js";
import { guestDays } from "../records.js";

/** @typedef {{time_ms: number | null, rank?: number | null, held?: boolean, streak: number}} Cleared */

/** @param {string} date @param {number} now @returns {Cleared | null} */
function clearedAsGuest(date, now) {
  const days = guestDays();
  if (!days[date] || days[date].state === "tried") return null;
  return { time_ms: days[date].bestTimeMs, streak: streakOf(days, now).current };
}

/** @param {import("./solo.js").Page} page */
export function showCleared({ player, daily, cleared: own, now }) {
  const cleared = player ? own : daily && clearedAsGuest(daily.date, now);
  if (!cleared) return;
  const card = find(document, '[data-cover="start"]');
  const { time_ms: timeMs, rank, held, streak } = cleared;
  const standing = rank
    ? `Rank ${rank.toLocaleString("en")}`
    : held
      ? "Held until staff have looked at it"
      : "Not ranked";
  setText(find(card, "h2"), timeMs === null ? "Cleared" : `Cleared in ${formatTime(timeMs)}`);
  setText(find(card, '[data-start="lead"]'), `${standing} · daily streak ${streak}`);
  setText(find(card, '[data-action="start"]'), "Play again");
  card.toggleAttribute("data-cleared", true);
}
