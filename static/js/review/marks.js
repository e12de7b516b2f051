// The moments of a game that cost time: long pauses, pairs that were turned past, and moves that cost par.

import { formatSeconds } from "../format.js";
import { gettext, ngettext } from "../language.js";
import { cardsOf } from "../rules.js";

/** @import { Step } from "./story.js" */
/** @typedef {{kind: "pause" | "missed" | "detour", step: Step, move: string, words: string, costMs: number}} Mark */

const MOST_OF_A_KIND = 3;
const LONG_PAUSE_MS = 3000;

/** Returns, for each move of the final line, the index of the log's entry that made it. @param {Step[]} steps */
export function entriesKept(steps) {
  /** @type {number[]} */
  const made = [];
  for (const { index, next, line } of steps)
    if (next && next !== "undo" && next !== "redo") made[line.length] = index;
  return made.slice(0, steps[steps.length - 1].line.length);
}

/**
 * Returns the moments that cost time, in the order of play.
 * @param {Step[]} steps @param {number[]} durations @param {[place: number, added: number][]} detours @returns {Mark[]}
 */
export function marksOf(steps, durations, detours) {
  const usualMs = durations.toSorted((a, b) => a - b)[Math.floor(durations.length / 2)];
  const [played, kept] = [steps.slice(0, -1), entriesKept(steps)];
  /** @param {Mark["kind"]} kind @param {Step} step @param {string} words @param {number} costMs @returns {Mark} */
  const mark = (kind, step, words, costMs, move = step.next ?? "") => ({ kind, step, move, words, costMs });

  const pauses = played
    .filter(({ index }) => durations[index] >= Math.max(LONG_PAUSE_MS, 2.5 * usualMs))
    .map((step) => {
      const ms = durations[step.index];
      return mark("pause", step, gettext("A pause of %(time)s", { time: formatSeconds(ms) }), ms - usualMs);
    });
  const missed = played.flatMap((step) => {
    const top = step.position.waste.at(-1) ?? "";
    const pair =
      step.next === "turn" &&
      step.position.legalMoves().find((move) => cardsOf(move).length > 1 && cardsOf(move).includes(top));
    return pair ? mark("missed", step, gettext("Turned past a pair"), 0, pair) : [];
  });
  const longer = detours.map(([place, added]) =>
    mark(
      "detour",
      steps[kept[place]],
      ngettext("Added %(count)s move", "Added %(count)s moves", added),
      added * usualMs,
    ),
  );
  return [pauses, missed, longer]
    .flatMap((marks) => marks.sort((a, b) => b.costMs - a.costMs).slice(0, MOST_OF_A_KIND))
    .sort((a, b) => a.step.index - b.step.index);
}

/**
 * Returns a sentence about the one thing that cost the most time.
 * @param {Mark[]} marks @param {number} undoneMs The time spent on moves that were taken back.
 */
export function lessonOf(marks, undoneMs) {
  const [worst] = marks.toSorted((a, b) => b.costMs - a.costMs);
  if (undoneMs > (worst?.costMs ?? 0))
    return gettext("Moves that were taken back cost the most time: %(time)s.", {
      time: formatSeconds(undoneMs),
    });
  if (!worst?.costMs) return gettext("No one moment cost much time. The pace was even throughout.");
  const values = { number: worst.step.line.length + 1, time: formatSeconds(worst.costMs) };
  return worst.kind === "pause"
    ? gettext("The pause before move %(number)s cost the most time: about %(time)s.", values)
    : gettext(
        "Move %(number)s cost the most time: about %(time)s, for the extra moves that it led to.",
        values,
      );
}
