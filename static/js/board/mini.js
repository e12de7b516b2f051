// A thumbnail of a pyramid, to show progress without showing a card.

import { setAttribute } from "../dom.js";
import { cardsLeft } from "../format.js";
import { FULL_PYRAMID, PLACES } from "../rules.js";

const SVG = "http://www.w3.org/2000/svg";

/** @param {number} mask */
const bricks = (mask) =>
  PLACES.filter((_, place) => (mask >> place) & 1)
    .map(({ row, column }) => `M${(6 - row) * 2.5 + column * 5} ${row * 4}h4v3h-4z`)
    .join("");

/** Returns a thumbnail of a full pyramid in `currentColor`, to be updated with `showLeft` or `showMask`. */
export function miniPyramid() {
  const svg = document.createElementNS(SVG, "svg");
  const attributes = { class: "mini-pyramid", viewBox: "0 0 34 27", width: 34, height: 27, role: "img" };
  for (const [name, value] of Object.entries(attributes)) svg.setAttribute(name, String(value));
  svg.innerHTML = `<path fill="currentColor" opacity=".18" d="${bricks(FULL_PYRAMID)}"/><path fill="currentColor"/>`;
  showMask(svg, FULL_PYRAMID);
  return svg;
}

/** @param {SVGElement} svg @param {number} mask Bit n is set while card n is still in the pyramid. */
export function showMask(svg, mask) {
  setAttribute(svg.children[1], "d", bricks(mask));
  setAttribute(svg, "aria-label", cardsLeft(mask.toString(2).replaceAll("0", "").length));
}

/**
 * Shows this many cards in the thumbnail, taking the others away from its base.
 * @param {SVGElement} svg @param {number} left
 */
export function showLeft(svg, left) {
  showMask(svg, 2 ** left - 1);
}
