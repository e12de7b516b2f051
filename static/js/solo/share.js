// Sharing a result. The text holds no card and no move.

import { copy } from "../clipboard.js";
import { siteName } from "../dom.js";
import { cardsLeft, formatTime, ordinal } from "../format.js";
import { gettext, ngettext } from "../language.js";
import { challengeLink } from "../links.js";
import { Game, PYRAMID_SIZE } from "../rules.js";
import { CARDS_A_SPLIT, progressOf, splitsOf } from "./splits.js";

/** @import { Attempt } from "../shelf.js" */

/**
 * Returns a square for every four cards: green if they went faster than the run's average, red if twice as
 * slowly, and black if they never went.
 * @param {Attempt} attempt
 */
export function shapeOf(attempt) {
  const reached = [0, ...splitsOf(progressOf(attempt))];
  const spans = reached.slice(1).map((at, index) => at - reached[index]);
  const average = reached[spans.length] / spans.length;
  const squares = spans.map((span) => (span <= average ? "🟩" : span < 2 * average ? "🟨" : "🟥"));
  return squares.join("") + "⬛".repeat(PYRAMID_SIZE / CARDS_A_SPLIT - spans.length);
}

/**
 * Returns the day's ranks for a share. Only those that a leaderboard shows are told to others.
 * @param {import("./own-day.js").DayStanding | null | undefined} day @param {number | null} timeMs
 */
function ranksOf(day, timeMs) {
  if (!day || day.guest) return [];
  const { first, best } = day;
  const lines = [];
  if (first)
    lines.push(
      gettext("First try: %(place)s of %(total)s.", { place: ordinal(first.rank), total: first.of }),
    );
  if (best && best.time_ms === timeMs && first?.time_ms !== timeMs) {
    const figures = { time: formatTime(Number(timeMs)), place: ordinal(best.rank), total: best.of };
    lines.push(gettext("Best time: %(time)s, %(place)s of %(total)s.", figures));
  }
  return lines;
}

/** @param {import("../session/session.js").Result} result @param {number} [answeredMs] */
function callOf({ status, challenge }, answeredMs) {
  if (status !== "won") return gettext("Can you clear it?");
  if (answeredMs !== undefined)
    return gettext("My answer to your %(time)s:", { time: formatTime(answeredMs) });
  // Only a link with the server's code holds a time to beat.
  return challenge ? gettext("Can you beat it?") : gettext("Try the same cards:");
}

/**
 * @param {Attempt} attempt @param {import("../session/session.js").Result} result
 * @param {object} setting
 * @param {import("./own-day.js").DayStanding | null} [setting.day]
 * @param {number} [setting.answeredMs] The time of the challenge that it answers.
 * @param {string} [setting.hostPage]
 */
export function shareText(attempt, result, { day, answeredMs, hostPage }) {
  const { daily, deal, assisted, passes, cards, log } = attempt;
  const { line, position } = Game.fromCards(cards, passes).replay(log);
  const notes = [
    position.left
      ? cardsLeft(position.left)
      : gettext("Cleared in %(time)s", { time: formatTime(result.time_ms) }),
    ngettext("%(count)s move", "%(count)s moves", line.length),
    passes === 1 && gettext("one pass"),
    assisted && gettext("with help"),
  ];
  const undos = log.filter((move) => move === "undo").length;
  return [
    daily
      ? `${siteName()} ${daily}`
      : gettext("%(site)s deal %(deal)s", { site: siteName(), deal: String(deal) }),
    `🔺 ${notes.filter(Boolean).join(" · ")}`,
    shapeOf(attempt) + (undos ? ` ↩️ ${undos}` : ""),
    ...ranksOf(day, position.left ? null : result.time_ms),
    callOf(result, answeredMs),
    new URL(challengeLink(attempt, result.challenge, hostPage), location.href),
  ].join("\n");
}

/**
 * Tries the share sheet, then the clipboard. Returns what to tell the player.
 * @param {string} text @param {HTMLTextAreaElement} box @param {File[]} [files] Only a share sheet takes them.
 */
export async function share(text, box, files) {
  try {
    await navigator.share(files ? { text, files } : { text });
    return "";
  } catch (error) {
    const dismissed = error instanceof DOMException && error.name === "AbortError";
    if (dismissed) return "";
  }
  return (await copy(text, box))
    ? gettext("Copied to the clipboard.")
    : gettext("Copy this text to share it.");
}
