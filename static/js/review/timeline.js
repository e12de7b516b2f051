// The game as a slope of cards left: solid while it could be won, hatched while it could not.

import { make } from "../dom.js";
import { PYRAMID_SIZE } from "../rules.js";

/** @import { Step } from "./story.js" */

const FLOOR = 14; // percent of the height that stays filled when no card is left

/** @param {boolean | null} winnable */
export const verdictName = (winnable) => (winnable === null ? "unknown" : winnable ? "winnable" : "lost");

/** @param {HTMLElement} chart @param {Step[]} steps */
export function drawTimeline(chart, steps) {
  const across = (/** @type {number} */ index) => `${(100 * index) / Math.max(1, steps.length - 1)}%`;
  const down = (/** @type {Step} */ step) => `${(100 - FLOOR) * (1 - step.position.left / PYRAMID_SIZE)}%`;

  // Each move is a column, in the colour of the position that it led to.
  const slopes = [true, false, null].map((winnable) => {
    const corners = steps.slice(1).flatMap((step) => {
      if (step.winnable !== winnable) return [];
      const [left, right] = [across(step.index - 1), across(step.index)];
      const before = steps[step.index - 1];
      return [`${left} 100%`, `${left} ${down(before)}`, `${right} ${down(step)}`, `${right} 100%`];
    });
    const slope = make("div", "review-slope");
    slope.dataset.verdict = verdictName(winnable);
    slope.style.clipPath = `polygon(${["0 100%", ...corners].join()})`;
    return slope;
  });
  chart.replaceChildren(...slopes);
}
