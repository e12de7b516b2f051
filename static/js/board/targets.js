// What a finger, a key or a screen reader meets: one control for each place, the waste and the stock.
// They stay put while cards fly, which is why animation never delays input.

import { make, setAttribute } from "../dom.js";
import { gettext, ngettext, pgettext } from "../language.js";
import { cardsOf, cardValue, KING, PLACES, PYRAMID_SIZE, ROWS } from "../rules.js";
import { cardName } from "./words.js";

/** @import { Card, Move, Position } from "../rules.js" */
/** @import { Layout, Spot } from "./layout.js" */
/** @typedef {Partial<Record<keyof typeof MARK_WORDS, Move | Card[] | null>>} Marks On one card, the last wins. */
/**
 * @typedef {object} Target
 * @property {HTMLElement} element
 * @property {number} row The waste and the stock make a row under the pyramid's last.
 * @property {Spot} spot
 * @property {Card | null} card
 * @property {boolean} free Whether pressing it can be part of a move.
 * @property {string} [drawn] All that its attributes were last set from.
 */

const MARK_WORDS = {
  hint: pgettext("a mark on a card", "hinted"),
  next: pgettext("a mark on a card", "played next"),
  played: pgettext("a mark on a card", "the losing move"),
  reason: pgettext("a mark on a card", "part of the reason"),
  aim: pgettext("a mark on a card", "one to aim for"),
  better: pgettext("a mark on a card", "the better move"),
};

export class Targets {
  /** @type {Target[]} */ all;
  #readOnly;

  /** @param {HTMLElement} root @param {boolean} readOnly */
  constructor(root, readOnly) {
    this.#readOnly = readOnly;
    this.all = [...PLACES.map(({ row }) => row), ROWS, ROWS].map((row) => {
      const element = root.appendChild(make(readOnly ? "span" : "button", "board-target"));
      Object.assign(element, { hidden: true }, readOnly ? { role: "img" } : { type: "button", tabIndex: -1 });
      return { element, row, spot: { x: 0, y: 0, scale: 1 }, card: null, free: false };
    });
    this.waste = this.all[PYRAMID_SIZE];
    this.stock = this.all[PYRAMID_SIZE + 1];
    this.waste.element.dataset.pile = "waste";
    this.stock.element.dataset.pile = "stock";
    /** The board's one stop for the Tab key. */
    this.current = this.stock;
  }

  get shown() {
    return this.all.filter(({ element }) => !element.hidden);
  }

  /** @param {EventTarget | null} element */
  at(element) {
    return this.all.find((target) => target.element === element);
  }

  /** @param {Layout} layout */
  place({ places, waste, stock }) {
    [...places, waste, stock].forEach((spot, index) => {
      this.all[index].spot = spot;
      const { style } = this.all[index].element;
      style.left = `${spot.x}px`;
      style.top = `${spot.y}px`;
      style.setProperty("--scale", String(spot.scale));
    });
  }

  /** Updates what a press on each target would mean, which cannot wait for `draw`. @param {Position | null} position */
  follow(position) {
    const playing = position?.pyramid ? position : null;
    for (let place = 0; place < PYRAMID_SIZE; place++) {
      this.all[place].card = playing?.holds(place) ? playing.cards[place] : null;
      this.all[place].free = Boolean(playing?.isFree(place));
    }
    this.waste.card = playing?.waste.at(-1) ?? null;
    this.waste.free = Boolean(this.waste.card);
    this.stock.free = Boolean(playing?.canTurn);
  }

  /** @param {Position | null} position @param {{selected: Card | null, marks: Marks}} view */
  draw(position, { selected, marks }) {
    const hadFocus = document.activeElement === this.current.element;
    this.all.forEach((target, index) => {
      const { element, card, free } = target;
      const label = position?.pyramid ? labelOf(target, index, position) : "";
      const mark = /** @type {(keyof Marks)[]} */ (Object.keys(marks)).findLast((kind) => {
        const marked = marks[kind] ?? [];
        if (target === this.stock) return marked === "turn";
        return card && (Array.isArray(marked) ? marked : cardsOf(marked)).includes(card);
      });
      const partner = Boolean(free && card && selected && cardValue(card) + cardValue(selected) === KING);
      // Even reading attributes back is slow, and a move changes few targets.
      const drawn = `${label} ${mark} ${partner} ${card === selected}`;
      if (drawn === target.drawn) return;
      target.drawn = drawn;
      setAttribute(element, "hidden", !label);
      setAttribute(element, "aria-label", mark ? `${label}, ${MARK_WORDS[mark]}` : label);
      setAttribute(element, "data-card", card);
      setAttribute(element, "data-free", free);
      setAttribute(element, "data-mark", mark ?? null);
      if (this.#readOnly) return;
      setAttribute(element, "data-partner", partner);
      setAttribute(element, "aria-pressed", card && free ? String(card === selected) : null);
    });
    const inStock = position?.stock.length;
    setAttribute(this.stock.element, "data-count", inStock ? String(inStock) : null);
    if (!this.#readOnly)
      this.moveTo(this.current.element.hidden ? this.#nearestFree() : this.current, hadFocus);
  }

  /** @param {Target} target */
  moveTo(target, focus = true) {
    if (target !== this.current) this.current.element.tabIndex = -1;
    this.current = target;
    setAttribute(target.element, "tabindex", "0");
    if (focus && document.activeElement !== target.element) target.element.focus({ preventScroll: true });
  }

  #nearestFree() {
    const { x, y } = this.current.spot;
    /** @param {Target} target */
    const distance = ({ spot }) => Math.hypot(spot.x - x, spot.y - y);
    return this.all.filter(({ free }) => free).sort((a, b) => distance(a) - distance(b))[0] ?? this.stock;
  }
}

/**
 * Returns a target's label for screen readers. It is empty for a place whose card has gone.
 * @param {Target} target @param {number} index @param {Position} position
 */
function labelOf({ card, free }, index, { stock }) {
  if (index < PYRAMID_SIZE) {
    if (!card) return "";
    const values = { card: cardName(card), row: PLACES[index].row + 1, column: PLACES[index].column + 1 };
    return free
      ? gettext("%(card)s, row %(row)s, place %(column)s, free", values)
      : gettext("%(card)s, row %(row)s, place %(column)s, covered", values);
  }
  if (index === PYRAMID_SIZE)
    return card ? gettext("%(card)s, waste, free", { card: cardName(card) }) : gettext("Waste, empty");
  if (stock.length) return ngettext("Stock, %(count)s card", "Stock, %(count)s cards", stock.length);
  return free ? gettext("Stock, empty, turn the waste over") : gettext("Stock, empty, no passes left");
}
