// Where the time went: on pairs, on the stock, and on moves that were taken back.

import { find, make } from "../dom.js";
import { formatTime } from "../format.js";
import { asCards, stepButton } from "./moves.js";

/** @import { Step } from "./story.js" */

const KINDS = { pairs: "Finding pairs", stock: "Turning the stock", undone: "Moves taken back" };
const PAUSES_SHOWN = 3;

/**
 * How long each entry took. Null unless the text gives each one's milliseconds from the start.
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
  /** @type {number[]} For each move of the line, the entry that made it. */
  const made = [];
  for (const { index, next, line } of steps) {
    if (next && next !== "undo" && next !== "redo") made[line.length] = index;
  }
  const kept = new Set(made.slice(0, steps[steps.length - 1].line.length));
  const spent = { pairs: 0, stock: 0, undone: 0 };
  durations.forEach((ms, index) => {
    if (!kept.has(index)) spent.undone += ms;
    else spent[steps[index].next === "turn" ? "stock" : "pairs"] += ms;
  });
  return spent;
}

/** @param {HTMLElement} section @param {Step[]} steps @param {number[]} durations */
export function showTime(section, steps, durations) {
  const spent = splitTime(steps, durations);
  for (const kind of /** @type {(keyof typeof KINDS)[]} */ (Object.keys(KINDS))) {
    if (!spent[kind]) continue;
    const share = make("span");
    share.style.flexGrow = String(spent[kind]);
    const row = make("div", "", make("dt", "", KINDS[kind]), make("dd", "", formatTime(spent[kind])));
    share.dataset.kind = row.dataset.kind = kind;
    find(section, ".review-time-bar").append(share);
    find(section, ".review-time-key").append(row);
  }
  const slowest = steps.slice(0, -1).sort((a, b) => durations[b.index] - durations[a.index]);
  for (const step of slowest.slice(0, PAUSES_SHOWN)) {
    const when = make("span", "muted", `Move ${step.line.length + (step.next === "undo" ? 0 : 1)}`);
    const time = make("span", "number", formatTime(durations[step.index]));
    const button = stepButton(step, "review-pause", when, asCards(step.next ?? "", step.position), time);
    find(section, ".review-pauses").append(make("li", "", button));
  }
  section.hidden = false;
}
