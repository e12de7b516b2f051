// Where a player and their game stand, in words. templates/game/records/standing.html says the same on the server.

import { canCatchUp } from "../days.js";
import { formatPace, formatTime, ordinal } from "../format.js";
import { gettext, ngettext } from "../language.js";
import { friendsLine } from "./friends.js";

/** @import { Result } from "../session/session.js" */
/** @import { DayStanding, Place } from "./own-day.js" */
/** @typedef {Pick<import("../shelf.js").Attempt, "daily" | "startedAt">} Dated */
/** @typedef {{headlines: string[], notes: string[]}} Lines */

const UNCONFIRMED = gettext("Not ranked: a time this fast has to be confirmed before its day closes.");
/** @type {Record<string, string>} */
const WHY_UNRANKED = {
  guest: gettext("Not ranked, because you played without an account."),
  practice: gettext("Practice deals are not ranked."),
  late: gettext("Not ranked: this deal’s day is over."),
  assisted: gettext("Not ranked, because you had a hint or other help at this deal."),
  local: gettext("Not ranked: it reached the server too late. It counts for your calendar."),
  held: UNCONFIRMED,
  unproven: UNCONFIRMED,
  hidden: gettext("Not ranked: staff have hidden this result."),
};

/** @param {Place} place */
const figuresOf = ({ rank, of, time_ms: timeMs }) => ({
  place: ordinal(rank),
  total: of,
  time: formatTime(timeMs ?? 0),
});

/** Says how the other first tries did. @param {Place} place */
function fieldNote({ of, cleared }) {
  if (of < 2) return "";
  if (!cleared) return gettext("Nobody has cleared it at their first try.");
  return cleared < of / 2
    ? ngettext("Only %(count)s cleared it.", "Only %(count)s cleared it.", cleared)
    : ngettext("%(count)s cleared it.", "%(count)s cleared it.", cleared);
}

/** @param {DayStanding} day */
function firstTryLine({ guest, first, best, first_unranked: unranked, waiting }) {
  if (waiting?.first)
    return gettext(
      "First try: waiting to be confirmed. It would be %(place)s of %(total)s.",
      figuresOf(waiting.first),
    );
  if (first) {
    const place = guest
      ? gettext("With an account, your first try would be %(place)s of %(total)s.", figuresOf(first))
      : gettext("First try: %(place)s of %(total)s.", figuresOf(first));
    // Beside a later game's best time, a count of first tries would read as a count of all wins.
    const hasLaterWin = best && best.time_ms !== first.time_ms;
    return hasLaterWin ? place : `${place} ${fieldNote(first)}`.trim();
  }
  if (unranked === "assisted") return WHY_UNRANKED.assisted;
  return unranked ? gettext("Your first try is not ranked.") : "";
}

/** Returns the lines for the time trial. A best time that is the first try needs none. @param {DayStanding} day */
function bestTimeLines({ guest, first, best, waiting }) {
  const lines = [];
  if (best && best.time_ms !== first?.time_ms)
    lines.push(
      guest
        ? gettext(
            "With an account, your best time of %(time)s would be %(place)s of %(total)s.",
            figuresOf(best),
          )
        : gettext("Best time: %(time)s, %(place)s of %(total)s.", figuresOf(best)),
    );
  if (waiting?.best && waiting.best.time_ms !== waiting.first?.time_ms)
    lines.push(
      gettext(
        "Best time: waiting to be confirmed. %(time)s would be %(place)s of %(total)s.",
        figuresOf(waiting.best),
      ),
    );
  return lines;
}

/** Says why a time is waiting, and what to do about it. @param {DayStanding} day */
export function waitingNote({ guest, waiting }) {
  if (!waiting) return "";
  const why = gettext("A time this fast ranks once it is confirmed.");
  if (!waiting.pace_ms) return `${why} ${gettext("Staff will check it.")}`;
  const pace = formatPace(waiting.pace_ms);
  const task = guest
    ? gettext("Sign up, then clear a quick race, averaging %(pace)s seconds a move or less.", { pace })
    : gettext("Clear a quick race now, averaging %(pace)s seconds a move or less.", { pace });
  return `${why} ${task}`;
}

/** Says whether a quick race is the thing for this player to do next. @param {DayStanding | null} day */
export const needsQuickRace = (day) => Boolean(day?.waiting?.pace_ms && !day.guest);

/** Describes a day's standing. The first try is the headline. @param {DayStanding | null} day @returns {Lines} */
export function linesOfDay(day) {
  if (!day) return { headlines: [], notes: [] };
  // The explanation follows the line that it explains.
  const notes = bestTimeLines(day);
  notes.splice(day.waiting?.first ? 0 : notes.length, 0, waitingNote(day));
  return { headlines: [firstTryLine(day)].filter(Boolean), notes: notes.filter(Boolean) };
}

/**
 * Describes a game that has ended: its player's places in their clubs and on the site, and why it does not count.
 * @param {Dated} attempt @param {Result} result @param {DayStanding | null} day @returns {Lines}
 */
export function linesOfResult(attempt, result, day) {
  if (result.place) {
    const [place, total] = result.place;
    return {
      headlines: [gettext("%(place)s of %(total)s in that race", { place: ordinal(place), total })],
      notes: [],
    };
  }
  const site = linesOfDay(day);
  const inClubs = (result.club_places ?? []).map(([name, rank, total]) =>
    gettext("First try in %(club)s: %(place)s of %(total)s.", {
      club: isolated(name),
      place: ordinal(rank),
      total,
    }),
  );
  // A guest's real place is the one in their club, so the place that they might have on the site is small print.
  const isAside = inClubs.length > 0 && day?.guest;
  const headlines = isAside ? inClubs : [...site.headlines, ...inClubs];
  const notes = [...(isAside ? site.headlines : []), ...fastestInClubs(result, day), ...site.notes];
  if (result.friends) notes.unshift(friendsLine(result.friends));
  const why = result.status === "won" ? whyUnranked(attempt, result, day) : "";
  if (why && !site.headlines.includes(why)) (headlines.length ? notes : headlines).push(why);
  return { headlines, notes };
}

/** @param {string} name */
const isolated = (name) => `\u2068${name}\u2069`;

/** @param {Result} result @param {DayStanding | null} day */
function fastestInClubs({ clubs = [], status, time_ms: timeMs }, day) {
  const isFirstTry = timeMs === (day?.waiting?.first ?? day?.first)?.time_ms;
  if (status !== "won" || isFirstTry) return [];
  return clubs.map(([name, rank]) =>
    gettext("%(place)s fastest in %(club)s", { place: ordinal(rank), club: isolated(name) }),
  );
}

/** Says why a win is not ranked, unless the day's standing has said so. @param {Dated} attempt @param {Result} win @param {DayStanding | null} day */
function whyUnranked({ daily, startedAt }, win, day) {
  const reason = win.would_be_unranked ?? win.unranked;
  if (!reason) return "";
  if (!daily) return WHY_UNRANKED.practice;
  if (reason === "late" && canCatchUp(daily, startedAt + win.time_ms))
    return gettext("Caught up! Your streak is safe, though it is too late for the leaderboard.");
  if (reason === "guest" && day?.best) return "";
  // It may have been confirmed since it was won.
  const isAccountedFor = day?.waiting || (day?.best && Number(day.best.time_ms) <= win.time_ms);
  if ((reason === "held" || reason === "unproven") && isAccountedFor) return "";
  return WHY_UNRANKED[reason] ?? gettext("Not ranked.");
}
