// How cards travel. Each is already in its new place, so an animation can be dropped at any moment.
// A card runs one at most, of its transform alone, which the compositor can play without the main thread.

import { make } from "../dom.js";
import { betweenTaps } from "../taps.js";
import { transformTo } from "./layout.js";

/** @import { Layout, Spot } from "./layout.js" */

const EASE_OUT = "cubic-bezier(.2, .8, .3, 1)";

/** @type {WeakMap<HTMLElement, Animation>} */
const running = new WeakMap();

/** @param {HTMLElement} card */
export function settle(card) {
  running.get(card)?.cancel();
  running.delete(card);
  card.removeAttribute("data-leaving");
}

/** @param {HTMLElement} card @param {Keyframe[]} frames @param {KeyframeAnimationOptions} timing */
function run(card, frames, timing) {
  settle(card);
  const animation = card.animate(frames, { easing: EASE_OUT, fill: "backwards", ...timing });
  running.set(card, animation);
  return animation;
}

/** @param {...Spot} spots */
const through = (...spots) => spots.map((spot) => ({ transform: transformTo(spot) }));

/** @param {HTMLElement} card @param {Spot} from @param {Spot} to */
export function slide(card, from, to) {
  const distance = Math.hypot(to.x - from.x, to.y - from.y);
  run(card, through(from, to), { duration: Math.min(260, 70 + distance) });
}

/**
 * Flips a card. It starts edge on, so the new side can be read at once.
 * @param {HTMLElement} card @param {Spot} from @param {Spot} to
 */
export function flip(card, from, to, longer = 0) {
  const raised = { x: (from.x * 2 + to.x) / 3, y: from.y, scale: to.scale * 1.1 };
  run(card, [{ transform: transformTo(raised, 0.05) }, ...through(to)], {
    duration: 150 + longer,
    easing: "ease-out",
  });
}

/** @param {HTMLElement} card @param {Spot} stock @param {Spot} to @param {number} order */
export function dealFrom(card, stock, to, order) {
  run(card, through(stock, to), { duration: 320, delay: order * 14 });
}

/**
 * Animates removed cards, which meet side by side on their way to the discard pile.
 * @param {{card: HTMLElement, from: {spot: Spot}, to: {spot: Spot}}[]} pair @param {Layout} layout @param {HTMLElement} stage
 */
export function pairOff(pair, { cardWidth }, stage) {
  const x = pair.reduce((sum, { from }) => sum + from.spot.x, 0) / pair.length;
  const y = pair.reduce((sum, { from }) => sum + from.spot.y, 0) / pair.length - cardWidth * 0.2;
  for (const [index, { card, from, to }] of pair
    .toSorted((a, b) => a.from.spot.x - b.from.spot.x)
    .entries()) {
    const side = index - (pair.length - 1) / 2;
    const [start, met, end] = through(
      from.spot,
      { x: x + side * cardWidth * 0.62, y, scale: 1.12, degrees: side * 16 },
      to.spot,
    );
    const frames = [
      { ...start, easing: EASE_OUT },
      { ...met, offset: 0.42, easing: "cubic-bezier(.5, 0, .3, 1)" },
      end,
    ];
    run(card, frames, { duration: 460, easing: "linear" }).onfinish = () => settle(card);
    card.toggleAttribute("data-leaving", true);
  }
  betweenTaps(() => burst(stage, { x, y, scale: 1 }, 460));
}

/** @param {HTMLElement} card @param {Spot} spot */
export function shake(card, spot) {
  const swings = [0, -5, 4, -3, 2, 0].map((swing) => ({ ...spot, x: spot.x + swing, degrees: swing / 2 }));
  run(card, through(...swings), { duration: 300, easing: "linear" });
}

/**
 * Returns where a card lies in the wreath that a won game leaves.
 * @param {Layout} layout @param {number} turns @returns {Spot}
 */
export function wreath({ width, height, cardHeight }, turns, reach = 1) {
  const angle = turns * 2 * Math.PI;
  const x = width / 2 + Math.sin(angle) * (width / 2 - cardHeight * 0.5) * reach;
  const y = height / 2 - Math.cos(angle) * (height / 2 - cardHeight * 0.5) * reach;
  return { x, y, scale: 0.8 * reach, degrees: turns * 360 };
}

/**
 * Spirals the deck out from the centre into the wreath.
 * @param {HTMLElement[]} cards @param {Layout} layout @param {HTMLElement} stage
 */
export function spiralOut(cards, layout, stage) {
  const steps = [0, 0.02, 0.08, 0.17, 0.28, 0.4, 0.52, 0.64, 0.76, 0.88, 1];
  for (const [index, card] of cards.entries()) {
    const path = steps.map((step) =>
      wreath(layout, index / cards.length + (step - 1) * 0.6, Math.sqrt(step)),
    );
    run(card, through(...path), { duration: 1300, delay: index * 14, easing: "ease-out" });
  }
  burst(stage, { x: layout.width / 2, y: layout.height / 2, scale: 2.6 }, 1100);
}

/** @param {HTMLElement} stage @param {Spot} spot @param {number} duration */
function burst(stage, spot, duration) {
  const stars = stage.appendChild(make("i", "board-burst"));
  const degrees = Math.random() * 360;
  const transform = [
    transformTo({ ...spot, scale: spot.scale / 5, degrees }),
    transformTo({ ...spot, degrees: degrees + 25 }),
  ];
  stars.animate({ transform, opacity: [0, 1, 1, 0] }, { duration, easing: "ease-out" }).onfinish = () =>
    betweenTaps(() => stars.remove());
}
