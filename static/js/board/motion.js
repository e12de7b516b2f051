// Flourishes on top of the cards' CSS transitions. The board never waits for one.

import { make } from "../dom.js";
import { transformTo } from "./layout.js";

/** @import { Layout, Spot } from "./layout.js" */

const EASE_OUT = "cubic-bezier(.2, .8, .3, 1)";

export const wantsMotion = () => !matchMedia("(prefers-reduced-motion: reduce)").matches;

/** Ends a card's flourish, so that it can go somewhere else. @param {HTMLElement} card */
export function settle(card) {
  for (const animation of card.getAnimations()) if (!(animation instanceof CSSTransition)) animation.cancel();
}

/** @param {HTMLElement} card @param {Spot} stock @param {number} order */
export function dealFrom(card, stock, order) {
  const timing = { duration: 320, delay: order * 14, easing: EASE_OUT };
  card.animate([{ transform: transformTo(stock, -8), offset: 0 }], { ...timing, fill: "backwards" });
}

/**
 * Removed cards meet, side by side, on their way to the discard pile.
 * @param {{card: HTMLElement, from: Spot}[]} leaving @param {Layout} layout @param {HTMLElement} stage
 */
export function pairOff(leaving, { cardWidth }, stage) {
  const x = leaving.reduce((sum, { from }) => sum + from.x, 0) / leaving.length;
  const y = leaving.reduce((sum, { from }) => sum + from.y, 0) / leaving.length - cardWidth * 0.2;
  leaving
    .toSorted((a, b) => a.from.x - b.from.x)
    .forEach(({ card, from }, index) => {
      const side = index - (leaving.length - 1) / 2;
      const met = transformTo({ x: x + side * cardWidth * 0.62, y, scale: 1.12 }, side * 16);
      card.animate(
        [
          { transform: transformTo(from), easing: EASE_OUT },
          { transform: met, offset: 0.42, easing: "cubic-bezier(.5, 0, .3, 1)" },
          { transform: card.style.transform },
        ],
        480,
      );
    });
  sparkle(stage, { x, y, scale: 0.8 }, cardWidth * 1.25, 8, 120);
}

/** @param {HTMLElement} card */
export function shake(card) {
  card.animate({ translate: ["0", "-7%", "6%", "-4%", "2%", "0"] }, 300);
}

/** Where a card lies in the wreath that a won game leaves. @param {Layout} layout @param {number} turns */
export function wreath({ width, height, cardHeight }, turns, reach = 1) {
  const angle = turns * 2 * Math.PI;
  const x = width / 2 + Math.sin(angle) * (width / 2 - cardHeight * 0.5) * reach;
  const y = height / 2 - Math.cos(angle) * (height / 2 - cardHeight * 0.5) * reach;
  return transformTo({ x, y, scale: 0.8 * reach }, turns * 360);
}

/** The deck spirals out from the centre into the wreath. @param {HTMLElement[]} cards @param {Layout} layout @param {HTMLElement} stage */
export function spiralOut(cards, layout, stage) {
  cards.forEach((card, index) => {
    const path = Array.from({ length: 17 }, (_, step) => ({
      transform: wreath(layout, index / cards.length - 1 + step / 16, Math.sqrt(step / 16)),
    }));
    card.animate(path, { duration: 1500, delay: index * 14, easing: "ease-out", fill: "backwards" });
  });
  const centre = { x: layout.width / 2, y: layout.height / 2, scale: 1.6 };
  sparkle(stage, centre, Math.min(layout.width, layout.height) * 0.6, 32, 0, 1400);
}

/** @param {HTMLElement} stage @param {Spot} from @param {number} reach @param {number} count @param {number} delay */
function sparkle(stage, from, reach, count, delay, duration = 420) {
  for (let index = 0; index < count; index++) {
    const angle = ((index + Math.random()) / count) * 2 * Math.PI;
    const distance = reach * (0.75 + Math.random() / 2);
    const to = { x: from.x + Math.sin(angle) * distance, y: from.y + Math.cos(angle) * distance, scale: 0.3 };
    const spark = stage.appendChild(make("i", "board-spark"));
    const frames = { transform: [transformTo(from), transformTo(to, 180)], opacity: [1, 1, 0] };
    spark.animate(frames, { duration, delay, easing: "ease-out" }).onfinish = () => spark.remove();
  }
}
