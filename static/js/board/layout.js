// Where everything lies on a board of a given size, in pixels.

import { PLACES, ROWS } from "../rules.js";

/** @typedef {{x: number, y: number, scale: number, degrees?: number}} Spot The centre of a card, and its size against the pyramid's. */
/**
 * @typedef {object} Layout
 * @property {number} width
 * @property {number} height
 * @property {number} cardWidth
 * @property {number} cardHeight
 * @property {number} rowStep
 * @property {boolean} tall Whether the stock and the waste are under the pyramid.
 * @property {Spot[]} places
 * @property {Spot} stock
 * @property {Spot} waste
 * @property {Spot} discard
 */

// Lengths in card widths.
const CARD_HEIGHT = 1.4;
const ROW_STEP = { least: 0.64, most: 0.92 };
const MARGIN = 0.16;
const TALON_SCALE = 1.3;
const TALON_BAND = 0.36 + CARD_HEIGHT * TALON_SCALE;
const PYRAMID_HEIGHT = CARD_HEIGHT + (ROWS - 1) * ROW_STEP.least + 2 * MARGIN;

/**
 * Returns the layout for a board of this size. The stock and waste go under the pyramid, near the thumb,
 * if the cards stay about as large, and otherwise beside the apex.
 * @param {number} width @param {number} height @param {boolean} leftHanded
 * @returns {Layout}
 */
export function layOut(width, height, leftHanded) {
  const beside = Math.min(width / 8.3, height / PYRAMID_HEIGHT);
  const under = Math.min(width / 7.6, height / (PYRAMID_HEIGHT + TALON_BAND));
  const tall = under >= beside * 0.95;
  // An even width and height keep every edge on a whole pixel.
  const cardWidth = 2 * Math.floor((tall ? under : beside) / 2);
  const cardHeight = 2 * Math.round((cardWidth * CARD_HEIGHT) / 2);
  const fixed = cardHeight + (tall ? TALON_BAND * cardWidth : 0);
  const rowStep = Math.min(ROW_STEP.most * cardWidth, (height - fixed - 2 * MARGIN * cardWidth) / (ROWS - 1));
  // Any wider, and the pips of a covered card would show between the two that cover it.
  const columnStep = Math.min(cardWidth, (width - 1.24 * cardWidth) / (ROWS - 1));
  const top = (height - fixed - (ROWS - 1) * rowStep + cardHeight) / 2;

  /** @param {number} fromCentre @param {number} y @returns {Spot} */
  const spot = (fromCentre, y, scale = 1) => ({
    x: Math.round(width / 2 + fromCentre),
    y: Math.round(y),
    scale,
  });
  const hand = leftHanded ? -1 : 1;
  const edge = Math.min(width / 2 - 0.66 * cardWidth, 3.9 * cardWidth);
  const low =
    top + (ROWS - 1) * rowStep + cardHeight / 2 + (TALON_BAND - (CARD_HEIGHT * TALON_SCALE) / 2) * cardWidth;
  return {
    width,
    height,
    cardWidth,
    cardHeight,
    rowStep,
    tall,
    places: PLACES.map(({ row, column }) => spot((column - row / 2) * columnStep, top + row * rowStep)),
    stock: tall ? spot(hand * 1.7 * cardWidth, low, TALON_SCALE) : spot(hand * edge, top),
    waste: tall ? spot(0, low, TALON_SCALE) : spot(hand * (edge - 1.16 * cardWidth), top),
    discard: spot(-hand * (edge - 0.25 * cardWidth), top, 0.72),
  };
}

/** Returns the transform that puts a card on a spot. @param {Spot} spot */
export const transformTo = ({ x, y, scale, degrees = 0 }, narrowing = 1) =>
  `translate(${x}px, ${y}px) rotate(${degrees}deg) scale(${scale * narrowing}, ${scale})`;
