// Where the time went: on pairs, on the stock, and on moves that were taken back.

import { find, make, setText } from "../dom.js";
import { formatSeconds, formatTime } from "../format.js";
import { gettext } from "../language.js";
import { withoutDrops } from "./drops.js";
import { entriesKept, lessonOf, marksOf } from "./marks.js";
import { asCards, stepButton } from "./moves.js";
import { drawRunChart, SIGNS } from "./run-chart.js";

/** @import { Step } from "./story.js" */

const KINDS = {
  pairs: gettext("Finding pairs"),
  stock: gettext("Turning the stock"),
  undone: gettext("Moves taken back"),
};

/**
 * Returns how long each entry took, or null unless the text gives each one's milliseconds from the start.
 * @param {string | null} text @param {number} entries
 */
export function readDurations(text, entries) {
  const times = (text ?? "").split(",").map(Number);
  const durations = times.map((time, index) => time - (times[index - 1] ?? 0));
  const isSound = times.length === entries && durations.every((ms) => Number.isFinite(ms) && ms >= 0);
  return isSound && times[entries - 1] > 0 ? durations : null;
}

/** @param {Step[]} steps @param {number[]} durations */
export function splitTime(steps, durations) {
  const kept = new Set(entriesKept(steps));
  const spent = { pairs: 0, stock: 0, undone: 0 };
  durations.forEach((ms, index) => {
    if (!kept.has(index)) spent.undone += ms;
    else spent[steps[index].next === "turn" ? "stock" : "pairs"] += ms;
  });
  return spent;
}

/** @param {HTMLElement} section @param {Step[]} steps @param {number[]} stamped @param {[number, number][]} detours @param {import("./run-chart.js").Line[]} rivals */
export function showTime(section, steps, stamped, detours, rivals) {
  const entries = steps.map(({ next }) => next);
  const { durations, droppedMs } = withoutDrops(entries, stamped);
  const spent = splitTime(steps, durations);
  for (const list of section.querySelectorAll(".review-time-bar, .review-time-key, .review-pauses"))
    list.replaceChildren();
  for (const kind of /** @type {(keyof typeof KINDS)[]} */ (Object.keys(KINDS))) {
    if (!spent[kind]) continue;
    const share = make("span");
    share.style.flexGrow = String(spent[kind]);
    const row = make("div", "", make("dt", "", KINDS[kind]), make("dd", "", formatTime(spent[kind])));
    share.dataset.kind = row.dataset.kind = kind;
    find(section, ".review-time-bar").append(share);
    find(section, ".review-time-key").append(row);
  }
  const marks = marksOf(steps, durations, detours);
  for (const { kind, step, move, words } of marks) {
    const number = step.line.length + (step.next === "undo" ? 0 : 1);
    const when = make("span", "muted", `${SIGNS[kind]} ${gettext("Move %(number)s", { number })}`);
    const button = stepButton(
      step,
      "review-pause",
      when,
      asCards(move, step.position),
      make("span", "number", words),
    );
    find(section, ".review-pauses").append(make("li", "", button));
  }
  let at = 0;
  /** @type {[number, number][]} */
  const progress = steps.map(({ index, position }) => {
    at += durations[index - 1] ?? 0;
    return [at, position.left];
  });
  drawRunChart(section, [{ name: gettext("This game"), kind: "own", progress }, ...rivals], marks);
  const drop = gettext(
    "The connection dropped for %(time)s. The moves in that time are shown at an even pace.",
    { time: formatSeconds(droppedMs) },
  );
  setText(find(section, "[data-lesson]"), lessonOf(marks, spent.undone) + (droppedMs ? ` ${drop}` : ""));
  section.hidden = false;
}
