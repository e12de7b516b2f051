// The 52 cards: one element each, moved by transform. They are only a picture; input goes to the targets.

import { make, setAttribute } from "../dom.js";
import { PLACES, PYRAMID_SIZE } from "../rules.js";
import { faceOf } from "./art.js";
import { transformTo } from "./layout.js";
import { dealFrom, pairOff, settle, shake, spiralOut, wantsMotion, wreath } from "./motion.js";

/** @import { Card, Position } from "../rules.js" */
/** @import { Layout, Spot } from "./layout.js" */
/**
 * @typedef {object} Pose
 * @property {"down" | "covered" | "free" | "selected" | "gone" | "won"} state
 * @property {Spot} spot
 * @property {number} layer
 * @property {string} [transform] Where it differs from the plain spot.
 * @property {boolean} [buried] Deep in a pile, where its shadow would only darken the others'.
 */

const DECK_SIZE = 52;
const LAYERS = { pyramid: 1, stock: 10, waste: 40, discard: 70, lifted: 130 };

export class Cards {
  #stage;
  #elements;
  /** @type {Card[]} */ #faces = [];
  /** @type {Pose[]} */ #poses = [];
  /** @type {number[]} Indexes into the deal, in the order in which they left. */ #discards = [];

  /** @param {HTMLElement} stage */
  constructor(stage) {
    this.#stage = stage;
    this.#elements = Array.from({ length: DECK_SIZE }, () =>
      make("div", "board-card", make("div", "card-back"), make("div", "card-face")),
    );
  }

  /**
   * @param {Position | null} position Null for a deal that is still face down.
   * @param {Layout} layout
   * @param {{selected: Card | null, celebrating: boolean, animate: boolean}} view
   */
  draw(position, layout, { selected, celebrating, animate }) {
    const before = this.#poses;
    const wasHidden = before.length > 0 && !this.#faces.length;
    const newDeal = this.#paint(position?.cards ?? []) || !before.length;
    const moving = animate && wantsMotion();
    if (!before.length) this.#stage.append(...this.#elements);

    this.#poses = celebrating ? this.#wreathPoses(layout) : this.#playPoses(position, layout, selected);
    const dealing = newDeal ? !wasHidden : before[0].state === "won" && !celebrating;
    setAttribute(this.#stage, "data-still", !moving || dealing || celebrating);
    setAttribute(this.#stage, "data-reveal", newDeal && wasHidden);
    const changed = this.#elements.filter((_, index) => differs(before[index], this.#poses[index]));
    // All reading comes before any writing: asking for a card's animations recomputes styles.
    for (const element of changed) settle(element);
    this.#elements.forEach((element, index) => {
      if (changed.includes(element)) pose(element, this.#poses[index]);
    });
    if (!moving) return;

    if (celebrating) {
      if (before[0]?.state !== "won") spiralOut(this.#elements, layout, this.#stage);
    } else if (dealing) {
      for (const place of PLACES.keys()) {
        if (this.#poses[place].state !== "gone") dealFrom(this.#elements[place], layout.stock, place);
      }
    } else if (!newDeal) {
      const leaving = this.#discards
        .filter((index) => before[index].state !== "gone")
        .map((index) => ({ card: this.#elements[index], from: before[index].spot }));
      if (leaving.length === 1 || leaving.length === 2) pairOff(leaving, layout, this.#stage);
    }
  }

  /** Holds a card under the pointer until the next `draw`. @param {Card} card @param {Spot} spot */
  carry(card, spot) {
    const index = this.#faces.indexOf(card);
    this.#poses[index] = { state: "selected", spot, layer: LAYERS.lifted + 1 };
    pose(this.#elements[index], this.#poses[index]);
    setAttribute(this.#elements[index], "data-carried", true);
  }

  /** @param {Card} card */
  shake(card) {
    if (wantsMotion()) shake(this.#elements[this.#faces.indexOf(card)]);
  }

  /** Gives the elements the faces of a deal, and says whether it is another deal. @param {Card[]} cards */
  #paint(cards) {
    if (cards.join() === this.#faces.join()) return false;
    this.#faces = cards;
    this.#discards = [];
    this.#elements.forEach((element, index) => {
      const face = /** @type {HTMLElement} */ (element.lastElementChild);
      face.innerHTML = cards[index] ? faceOf(cards[index]) : "";
      setAttribute(element, "data-face", cards[index] ?? null);
      element.style.setProperty("--row", String(PLACES[index]?.row ?? 0));
    });
    return true;
  }

  /** @param {Layout} layout @returns {Pose[]} */
  #wreathPoses(layout) {
    return this.#elements.map((_, index) => ({
      state: "won",
      spot: layout.discard,
      layer: index + 1,
      transform: wreath(layout, index / DECK_SIZE),
    }));
  }

  /** @param {Position | null} position @param {Layout} layout @param {Card | null} selected */
  #playPoses(position, layout, selected) {
    /** @type {Pose[]} */
    const poses = [];
    /** @param {Card} card */
    const indexOf = (card) => this.#faces.indexOf(card);
    /** A pile thickens as it grows. @param {Spot} spot @param {number} height */
    const stacked = (spot, height) => ({
      ...spot,
      y: spot.y - Math.round((height * layout.cardWidth) / 400),
    });

    layout.places.forEach((spot, place) => {
      if (position && !position.holds(place)) return;
      const state = !position ? "down" : position.isFree(place) ? "free" : "covered";
      poses[place] = { state, spot, layer: LAYERS.pyramid + PLACES[place].row };
    });
    const stock = position?.stock.map(indexOf) ?? [...this.#elements.keys()].slice(PYRAMID_SIZE);
    stock.toReversed().forEach((index, height) => {
      const spot = stacked(layout.stock, height);
      poses[index] = { state: "down", spot, layer: LAYERS.stock + height, buried: height > 0 };
    });
    position?.waste.map(indexOf).forEach((index, height) => {
      const spot = stacked(layout.waste, height);
      poses[index] = { state: "free", spot, layer: LAYERS.waste + height, buried: height > 0 };
    });

    const gone = [...this.#elements.keys()].filter((index) => !poses[index]);
    this.#discards = [...new Set([...this.#discards.filter((index) => !poses[index]), ...gone])];
    this.#discards.forEach((index, height) => {
      const spot = layout.discard;
      const transform = transformTo(spot, ((index * 7) % 23) - 11);
      poses[index] = { state: "gone", spot, layer: LAYERS.discard + height, transform, buried: height > 1 };
    });

    if (selected) {
      const { spot } = poses[indexOf(selected)];
      const lifted = { ...spot, y: spot.y - layout.cardWidth * 0.09, scale: spot.scale * 1.06 };
      poses[indexOf(selected)] = { state: "selected", spot: lifted, layer: LAYERS.lifted };
    }
    return poses;
  }
}

/** @param {Pose | undefined} before @param {Pose} after */
const differs = (before, after) => JSON.stringify(before) !== JSON.stringify(after);

/** @param {HTMLElement} element @param {Pose} pose */
function pose(element, { state, spot, layer, transform, buried = false }) {
  element.style.transform = transform ?? transformTo(spot);
  element.style.zIndex = String(layer);
  setAttribute(element, "data-state", state);
  setAttribute(element, "data-buried", buried);
  setAttribute(element, "data-carried", false);
}
