// Cards left against time, for this game and for the day's leader and median, with the game's marks on its line.

import { find, make, nameText } from "../dom.js";
import { formatClock } from "../format.js";
import { gettext, withElements } from "../language.js";
import { PYRAMID_SIZE } from "../rules.js";
import { stepButton } from "./moves.js";

/** @import { Mark } from "./marks.js" */
/** @typedef {{name: string, kind: string, progress: [number, number][]}} Line */

export const SIGNS = { pause: "…", missed: "?", detour: "+" };
/** @type {Record<string, string>} */
const RIVALS = { leader: gettext("Leader, %(name)s"), median: gettext("Median, %(name)s") };

/** @param {string} tag @param {Record<string, string>} attributes */
function shape(tag, attributes) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return element;
}

/** @param {HTMLElement} section @param {Line[]} lines This game's comes first, with a point for each step. @param {Mark[]} marks */
export function drawRunChart(section, lines, marks) {
  const [{ progress }] = lines;
  const ownMs = progress[progress.length - 1][0];
  // A far slower run goes off the edge, and does not squash this one.
  const widthMs = Math.min(2 * ownMs, Math.max(...lines.map((line) => Number(line.progress.at(-1)?.[0]))));
  const picture = shape("svg", {
    viewBox: `0 -0.3 ${widthMs} ${PYRAMID_SIZE + 0.6}`,
    preserveAspectRatio: "none",
    "aria-hidden": "true",
  });
  for (const line of lines.toReversed()) {
    const steps = line.progress.map(([at, left]) => `H${at}V${PYRAMID_SIZE - left}`);
    picture.append(shape("path", { d: `M0 0${steps.join("")}`, "data-line": line.kind }));
  }
  const buttons = marks.map(({ kind, step, words }) => {
    const button = stepButton(step, "run-mark", SIGNS[kind]);
    const [at, left] = progress[step.index];
    Object.assign(button.style, {
      left: `${(100 * at) / widthMs}%`,
      bottom: `${(100 * left) / PYRAMID_SIZE}%`,
    });
    // The list below has the same buttons, at a size for a finger and with their words.
    return Object.assign(button, { title: words, tabIndex: -1, ariaHidden: "true" });
  });
  find(section, "[data-run-chart]").replaceChildren(
    picture,
    ...buttons,
    make("small", "", formatClock(widthMs)),
  );
  const keys = lines.map(({ name, kind }) => {
    const words = kind === "own" ? [name] : withElements(RIVALS[kind], { name: nameText(name) });
    const key = make("span", "", ...words);
    key.dataset.line = kind;
    return key;
  });
  find(section, "[data-run-key]").replaceChildren(...keys);
}
