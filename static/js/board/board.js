// The board is handed a position and reports what the player means to do. It knows no socket and no history.

import { make, setAttribute, wantsMotion } from "../dom.js";
import { gettext, pgettext } from "../language.js";
import { cardValue, IllegalMove, KING, removal } from "../rules.js";
import { betweenTaps, putTapsFirst } from "../taps.js";
import { listenToArrows, listenToPointer } from "./input.js";
import { layOut, transformTo } from "./layout.js";
import { Cards } from "./render.js";
import { Targets } from "./targets.js";
import { cardName } from "./words.js";

/** @import { Card, Move, Position } from "../rules.js" */
/** @import { Marks, Target } from "./targets.js" */
/** @typedef {typeof DEFAULT_LOOK} Look */
/**
 * @typedef {object} BoardSettings
 * @property {string} [label] The board's name for screen readers.
 * @property {Partial<Look>} [look]
 * @property {(move: Move) => void} [onMove] Gets legal moves only. Without it the board is read-only.
 * @property {(reason: string) => void} [onRefuse]
 * @property {(card: Card) => void} [onSelect]
 * @property {(card: Card) => void} [onChoice] A rank key fits this card, and another too.
 */

export const DEFAULT_LOOK = {
  dim: true,
  partners: false,
  values: false,
  fourColour: false,
  leftHanded: false,
};

const LAST_PAIR_MS = 280;

export class Board {
  #root;
  #settings;
  #cards;
  #targets;
  #slots = { waste: make("div", "board-slot"), stock: make("div", "board-slot") };
  #layout = layOut(0, 0, false);
  #look = DEFAULT_LOOK;
  /** @type {Position | null | undefined} Undefined until something is shown. */ #position;
  /** @type {Card | null} */ #selected = null;
  /** @type {Marks} */ #marks = {};
  #celebrating = false;
  /** @type {Target | null} The partner that a rank key has marked, where another would fit too. */ #choice =
    null;

  /** @param {HTMLElement} root An empty element, which the page's CSS sizes. @param {BoardSettings} settings */
  constructor(root, settings = {}) {
    this.#root = root;
    this.#settings = settings;
    root.classList.add("board");
    Object.assign(root, { role: "group", ariaLabel: settings.label ?? gettext("Pyramid board") });
    const stage = root.appendChild(make("div", "board-stage", this.#slots.waste, this.#slots.stock));
    stage.ariaHidden = "true";
    this.#slots.waste.dataset.label = pgettext("a pile's label, one card wide", "waste");
    this.#slots.stock.dataset.label = pgettext("a pile's label, one card wide", "stock");
    this.#cards = new Cards(stage);
    this.#targets = new Targets(root.appendChild(make("div", "board-targets")), !settings.onMove);
    if (settings.onMove) this.#listen();
    this.setLook(settings.look ?? {});
    new ResizeObserver(() => {
      if (root.clientWidth !== this.#layout.width || root.clientHeight !== this.#layout.height)
        this.#measure();
    }).observe(root);
  }

  /**
   * Draws a position at once, and clears the selection and the marks.
   * @param {Position | null} position Null shows a deal face down.
   */
  show(position, { animate = true } = {}) {
    this.#position = position;
    this.#selected = this.#choice = null;
    this.#marks = {};
    this.#celebrating &&= position?.pyramid === 0;
    this.#draw(animate);
  }

  /** Marks cards, or the stock for a turn, until the next `show`. @param {Marks} marks */
  mark(marks) {
    this.#marks = marks;
    this.#draw();
  }

  /** Once the last pair has met, throws the deck into a wreath. It stays until an unfinished position is shown. */
  celebrate() {
    const begin = () => {
      this.#celebrating = this.#position?.pyramid === 0;
      this.#draw();
    };
    if (wantsMotion()) setTimeout(begin, LAST_PAIR_MS);
    else begin();
  }

  /** Clears the selection, and says whether a card was selected. */
  deselect() {
    if (!this.#selected) return false;
    this.#select(null);
    return true;
  }

  /** Presses a free card of this value. Where several fit, the same key again moves on to the next. @param {number} value */
  pressRank(value) {
    if (this.#choice && cardValue(this.#choice.card ?? "") !== value) this.takeChoice();
    // The pyramid's lower rows come first, and the waste last.
    const fits = this.#targets.all.filter(({ free, card }) => free && card && cardValue(card) === value);
    fits.sort(
      (a, b) => Number(a === this.#targets.waste) - Number(b === this.#targets.waste) || b.row - a.row,
    );
    const present = fits.findIndex((target) => target === this.#choice || target.card === this.#selected);
    const next = fits[(present + 1) % fits.length];
    const isPair = this.#selected && cardValue(this.#selected) + value === KING;
    if (!next?.card) return this.#settings.onRefuse?.(gettext("No free card has that rank."));
    if (fits.length === 1 || value === KING || (this.#selected && !isPair && present < 0))
      return this.#press(next);
    if (isPair) {
      this.#choice = next;
      this.#targets.moveTo(next);
      this.#draw();
    } else this.#select(next.card);
    this.#settings.onChoice?.(next.card);
  }

  /** Takes the pair that a rank key has left waiting, if there is one. */
  takeChoice() {
    if (this.#choice) this.#press(this.#choice);
  }

  focus() {
    this.#targets.moveTo(this.#targets.current);
  }

  /** @param {Partial<Look>} look */
  setLook(look) {
    this.#look = { ...this.#look, ...look };
    const { dim, partners, leftHanded } = this.#look;
    for (const [name, on] of Object.entries({ dim, partners, "left-handed": leftHanded })) {
      this.#root.classList.toggle(`board-${name}`, on);
    }
    this.#measure();
  }

  #listen() {
    putTapsFirst(this.#root);
    listenToArrows(this.#root, this.#targets);
    listenToPointer(this.#root, this.#targets, {
      layout: () => this.#layout,
      grasp: () => this.#cards.land(),
      press: (target) => this.#press(target),
      carry: ({ card }, spot) => card && this.#cards.carry(card, spot),
      drop: (target, onto) => {
        if (onto === target) this.#press(target);
        else if (target.card && onto?.card) this.#attempt(target.card, onto.card);
        else this.#select(null);
      },
    });
  }

  #measure() {
    const layout = layOut(this.#root.clientWidth, this.#root.clientHeight, this.#look.leftHanded);
    this.#layout = layout;
    this.#root.classList.toggle("board-tall", layout.tall);
    this.#root.style.setProperty("--card-width", `${layout.cardWidth}px`);
    this.#root.style.setProperty("--card-height", `${layout.cardHeight}px`);
    this.#root.style.setProperty("--row-step", `${layout.rowStep}px`);
    this.#slots.waste.style.transform = transformTo(layout.waste);
    this.#slots.stock.style.transform = transformTo(layout.stock);
    this.#targets.place(layout);
    this.#draw(false);
  }

  #draw(animate = true) {
    const position = this.#position;
    if (position === undefined) return;
    const view = { look: this.#look, selected: this.#selected, celebrating: this.#celebrating, animate };
    this.#cards.draw(position, this.#layout, view);
    this.#targets.follow(position);
    betweenTaps(() => this.#drawControls());
  }

  #drawControls() {
    const position = this.#position ?? null;
    const marks = this.#choice ? { ...this.#marks, next: this.#choice.card } : this.#marks;
    this.#targets.draw(position, { selected: this.#selected, marks });
    setAttribute(this.#slots.stock, "data-sign", position?.canTurn === false ? "spent" : "recycle");
    setAttribute(this.#root, "data-left", position ? String(position.left) : null);
  }

  /** @param {Card | null} card */
  #select(card) {
    this.#choice = null;
    this.#selected = card;
    this.#draw();
    if (card) this.#settings.onSelect?.(card);
  }

  /** @param {Target | undefined} target */
  #press(target) {
    const card = target?.card;
    if (target === this.#targets.stock) this.#attempt();
    else if (!card || card === this.#selected) this.#select(null);
    else if (!target.free)
      this.#refuse(gettext("The %(card)s is still covered.", { card: cardName(card) }), [card]);
    else if (cardValue(card) === KING) this.#attempt(card);
    else if (this.#selected) this.#attempt(this.#selected, card);
    else this.#select(card);
  }

  /** Reports the removal of these cards, or with none a turn of the stock. @param {...Card} cards */
  #attempt(...cards) {
    try {
      this.#position?.play(cards.join("+") || "turn");
    } catch (error) {
      if (!(error instanceof IllegalMove)) throw error;
      this.#refuse(error.message, cards);
      return;
    }
    this.#settings.onMove?.(removal(...cards) || "turn");
  }

  /** @param {string} reason @param {Card[]} cards */
  #refuse(reason, cards) {
    // After a wrong pair, the second card is the likelier to be wanted.
    this.#select(cards[1] ?? null);
    for (const card of cards) this.#cards.shake(card);
    this.#settings.onRefuse?.(reason);
  }
}
