// Sharing a result. The text holds no card and no move.

import { copy } from "../clipboard.js";
import { siteName } from "../dom.js";
import { formatTime, plural } from "../format.js";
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
    `Cleared in ${formatTime(timeMs)}`,
    plural(moves, "move"),
    passes === 1 && "one pass",
    assisted && "with help",
    ranked && timeMs === bestMs && `rank ${rank}`,
  ];
  const undos = log.filter((move) => move === "undo").length;
  // Only a link with the server's code holds a time to beat.
  const dare = challenge ? "Can you beat it?" : "Try the same cards:";
  const call = answeredMs === undefined ? dare : `My answer to your ${formatTime(answeredMs)}:`;
  return [
    `${siteName()} ${daily ?? `deal ${deal}`}`,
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
  return (await copy(text, box)) ? "Copied to the clipboard." : "Copy this text to share it.";
}
