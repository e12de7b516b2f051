// Where a win stands, in words.

import { canCatchUp } from "../days.js";
import { formatTime, ordinal } from "../format.js";

/** @type {Record<string, string>} */
const WHY_UNRANKED = {
  guest: "Not ranked: you played as a guest.",
  practice: "Practice deals are not ranked.",
  late: "Not ranked: this deal’s day is over.",
  assisted: "Cleared with the coach, so not ranked.",
  local: "Not ranked: it reached the server too late. It counts for your calendar.",
  held: "Not ranked yet: a time this fast is held until staff have looked at it.",
  unproven: "Not ranked: a time this fast needed a quick race on the same day to back it up.",
  hidden: "Not ranked: staff have hidden this result.",
};

/** @typedef {Pick<import("../shelf.js").Attempt, "daily" | "startedAt">} Dated */
/** @import { Result } from "../session/session.js" */

/** A line for the site, and one for each of the player's clubs. @param {Dated} attempt @param {Result} win */
export function standingOf(attempt, win) {
  const inClubs = (win.clubs ?? []).map(([name, rank]) => `${ordinal(rank)} fastest in \u2068${name}\u2069`);
  const proof =
    win.needs_proof && win.ranked
      ? ["What a first try! Win one quick race at a like pace, and it ranks too."]
      : [];
  const [rank, of] = win.first_try ?? [];
  const share = rank && of && of > 1 ? `, ahead of ${Math.floor((100 * (of - rank)) / (of - 1))}%` : "";
  const first = rank ? [`First try: ${ordinal(rank)} of ${of?.toLocaleString("en")}${share}`] : [];
  return [...inClubs, onTheSite(attempt, win), ...first, ...proof].join("\n");
}

/** @param {Dated} attempt @param {Result} win */
function onTheSite({ daily, startedAt }, win) {
  const { ranked, rank, best_ms: bestMs, time_ms: timeMs, would_rank: wouldRank, place } = win;
  const unranked = win.would_be_unranked ?? win.unranked;
  if (place) return `${ordinal(place[0])} of ${place[1]} in that race`;
  if (wouldRank && unranked === "guest")
    return `That time would rank ${ordinal(wouldRank)} on the whole site.`;
  if (unranked === "late" && daily && canCatchUp(daily, startedAt + timeMs))
    return "Caught up! It counts for your streak, but is not ranked.";
  if (win.needs_proof && !ranked)
    return "That is very fast! Win one quick race at a like pace today, and it ranks.";
  if (unranked === "unproven" && win.unranked === "guest")
    return "That is very fast! To rank it, sign up and then win one quick race.";
  if (unranked === "held" && win.unranked === "guest")
    return "A time this fast ranks only once staff have looked at it.";
  if (!ranked) return WHY_UNRANKED[daily ? String(unranked) : "practice"] ?? "Not ranked.";
  const standing = `Rank ${rank?.toLocaleString("en")} on the whole site`;
  return bestMs !== null && bestMs < timeMs
    ? `${standing}, with your best of ${formatTime(bestMs)}`
    : standing;
}
