// Where a win stands, in words.

import { canCatchUp } from "../days.js";
import { formatTime, ordinal } from "../format.js";

/** @type {Record<string, string>} */
const WHY_UNRANKED = {
  guest: "Not ranked, because you played without an account.",
  practice: "Practice deals are not ranked.",
  late: "Not ranked: this deal’s day is over.",
  assisted: "Not ranked, because you had a hint or other help at this deal.",
  local: "Not ranked: it reached the server too late. It counts for your calendar.",
  held: "Not ranked yet. That was so fast that staff will check it first.",
  unproven:
    "Not ranked. For so fast a time to count, you had to clear a quick race before this day’s results closed.",
  hidden: "Not ranked: staff have hidden this result.",
};

/** @typedef {Pick<import("../shelf.js").Attempt, "daily" | "startedAt">} Dated */
/** @import { Result } from "../session/session.js" */

/**
 * Describes where a win stands, with a line for the site and one for each of the player's clubs.
 * @param {Dated} attempt @param {Result} win
 */
export function standingOf(attempt, win) {
  const inClubs = (win.clubs ?? []).map(([name, rank]) => `${ordinal(rank)} fastest in \u2068${name}\u2069`);
  const proof =
    win.needs_proof && win.ranked
      ? ["What a first try! Clear a quick race about as fast, and it goes on the first-try leaderboard too."]
      : [];
  const [rank, of] = win.first_try ?? [];
  const share =
    rank && of && of > 1 ? `, ahead of ${Math.floor((100 * (of - rank)) / (of - 1))}% of them` : "";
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
    return "Caught up! Your streak is safe, though it is too late for the leaderboard.";
  if (win.needs_proof && !ranked)
    return "That is very fast! To get it on the leaderboard, clear a quick race today at a good speed. You need not come first.";
  if (unranked === "unproven" && win.unranked === "guest")
    return "That is very fast! To get it on the leaderboard, sign up, and then clear a quick race today at a good speed.";
  if (unranked === "held" && win.unranked === "guest")
    return "That was so fast that staff will check it before it goes on the leaderboard.";
  if (!ranked) return WHY_UNRANKED[daily ? String(unranked) : "practice"] ?? "Not ranked.";
  const standing = `Rank ${rank?.toLocaleString("en")} on the whole site`;
  return bestMs !== null && bestMs < timeMs
    ? `${standing}, with your best of ${formatTime(bestMs)}`
    : standing;
}
