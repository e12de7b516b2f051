// Where a win stands, in words.

import { canCatchUp } from "../days.js";
import { formatPercent, formatTime, ordinal } from "../format.js";
import { gettext } from "../language.js";

/** @type {Record<string, string>} */
const WHY_UNRANKED = {
  guest: gettext("Not ranked, because you played without an account."),
  practice: gettext("Practice deals are not ranked."),
  late: gettext("Not ranked: this deal’s day is over."),
  assisted: gettext("Not ranked, because you had a hint or other help at this deal."),
  local: gettext("Not ranked: it reached the server too late. It counts for your calendar."),
  held: gettext("Not ranked yet. That was so fast that staff will check it first."),
  unproven: gettext(
    "Not ranked. For so fast a time to count, you had to clear a quick race before this day’s results closed.",
  ),
  hidden: gettext("Not ranked: staff have hidden this result."),
};

/** @typedef {Pick<import("../shelf.js").Attempt, "daily" | "startedAt">} Dated */
/** @import { Result } from "../session/session.js" */

/**
 * Describes where a win stands, with a line for the site and one for each of the player's clubs.
 * @param {Dated} attempt @param {Result} win
 */
export function standingOf(attempt, win) {
  const inClubs = (win.clubs ?? []).map(([name, rank]) =>
    gettext("%(place)s fastest in %(club)s", { place: ordinal(rank), club: `\u2068${name}\u2069` }),
  );
  const proof =
    win.needs_proof && win.ranked
      ? [
          gettext(
            "What a first try! Clear a quick race about as fast, and it goes on the first-try leaderboard too.",
          ),
        ]
      : [];
  const first = win.first_try ? [amongFirstTries(...win.first_try)] : [];
  return [...inClubs, onTheSite(attempt, win), ...first, ...proof].join("\n");
}

/** @param {number} rank @param {number} total */
function amongFirstTries(rank, total) {
  const place = ordinal(rank);
  if (total < 2) return gettext("First try: %(place)s of %(total)s", { place, total });
  const percent = formatPercent(Math.floor((100 * (total - rank)) / (total - 1)));
  return gettext("First try: %(place)s of %(total)s, ahead of %(percent)s of them", {
    place,
    total,
    percent,
  });
}

/** @param {Dated} attempt @param {Result} win */
function onTheSite({ daily, startedAt }, win) {
  const { ranked, rank, best_ms: bestMs, time_ms: timeMs, would_rank: wouldRank, place } = win;
  const unranked = win.would_be_unranked ?? win.unranked;
  if (place)
    return gettext("%(place)s of %(total)s in that race", { place: ordinal(place[0]), total: place[1] });
  if (wouldRank && unranked === "guest")
    return gettext("That time would rank %(place)s on the whole site.", { place: ordinal(wouldRank) });
  if (unranked === "late" && daily && canCatchUp(daily, startedAt + timeMs))
    return gettext("Caught up! Your streak is safe, though it is too late for the leaderboard.");
  if (win.needs_proof && !ranked)
    return gettext(
      "That is very fast! To get it on the leaderboard, clear a quick race today at a good speed. You need not come first.",
    );
  if (unranked === "unproven" && win.unranked === "guest")
    return gettext(
      "That is very fast! To get it on the leaderboard, sign up, and then clear a quick race today at a good speed.",
    );
  if (unranked === "held" && win.unranked === "guest")
    return gettext("That was so fast that staff will check it before it goes on the leaderboard.");
  if (!ranked) return WHY_UNRANKED[daily ? String(unranked) : "practice"] ?? gettext("Not ranked.");
  return bestMs !== null && bestMs < timeMs
    ? gettext("Rank %(rank)s on the whole site, with your best of %(time)s", {
        rank: Number(rank),
        time: formatTime(bestMs),
      })
    : gettext("Rank %(rank)s on the whole site", { rank: Number(rank) });
}
