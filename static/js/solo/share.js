// Sharing a result. The text holds no card and no move.

import { copy } from "../clipboard.js";
import { siteName } from "../dom.js";
import { formatTime } from "../format.js";
import { gettext, ngettext } from "../language.js";
import { challengeLink } from "../links.js";
import { progressOf, splitsOf } from "./splits.js";

/** @import { Attempt } from "../shelf.js" */

/**
 * Returns a square for every four cards: green if they went faster than the run's average, red if twice as
 * slowly.
 * @param {Attempt} attempt
 */
export function shapeOf(attempt) {
  const reached = [0, ...splitsOf(progressOf(attempt))];
  const spans = reached.slice(1).map((at, index) => at - reached[index]);
  const average = reached[spans.length] / spans.length;
  return spans.map((span) => (span <= average ? "🟩" : span < 2 * average ? "🟨" : "🟥")).join("");
}

/** @param {Attempt} attempt @param {import("../session/session.js").Result} result @param {number} [answeredMs] The time of the challenge that it answers. @param {string} [hostPage] */
export function shareText(
  attempt,
  { time_ms: timeMs, moves, ranked, rank, best_ms: bestMs, challenge },
  answeredMs,
  hostPage,
) {
  const { daily, deal, assisted, passes, log } = attempt;
  const notes = [
    gettext("Cleared in %(time)s", { time: formatTime(timeMs) }),
    ngettext("%(count)s move", "%(count)s moves", moves),
    passes === 1 && gettext("one pass"),
    assisted && gettext("with help"),
    ranked && timeMs === bestMs && gettext("rank %(rank)s", { rank: Number(rank) }),
  ];
  const undos = log.filter((move) => move === "undo").length;
  // Only a link with the server's code holds a time to beat.
  const dare = challenge ? gettext("Can you beat it?") : gettext("Try the same cards:");
  const call =
    answeredMs === undefined
      ? dare
      : gettext("My answer to your %(time)s:", { time: formatTime(answeredMs) });
  return [
    daily
      ? `${siteName()} ${daily}`
      : gettext("%(site)s deal %(deal)s", { site: siteName(), deal: String(deal) }),
    `🔺 ${notes.filter(Boolean).join(" · ")}`,
    shapeOf(attempt) + (undos ? ` ↩️ ${undos}` : ""),
    call,
    new URL(challengeLink(attempt, challenge, hostPage), location.href),
  ].join("\n");
}

/** Tries the share sheet, then the clipboard. Returns what to tell the player. @param {string} text @param {HTMLTextAreaElement} box */
export async function share(text, box) {
  try {
    await navigator.share({ text });
    return "";
  } catch (error) {
    const dismissed = error instanceof DOMException && error.name === "AbortError";
    if (dismissed) return "";
  }
  return (await copy(text, box))
    ? gettext("Copied to the clipboard.")
    : gettext("Copy this text to share it.");
}
