// The twin of game/engine, so that a move is drawn before the server has seen it.

import { gettext } from "./language.js";

/** @typedef {string} Card A rank and a suit, such as `Th`. */
/** @typedef {string} Move `6h+7s`, `Kd`, `turn`, `undo` or `redo`. */
/** @typedef {"playing" | "stuck" | "won"} Status */

export const RANKS = "A23456789TJQK";
export const KING = 13;
export const ROWS = 7;
export const PYRAMID_SIZE = 28;
export const FULL_PYRAMID = 2 ** PYRAMID_SIZE - 1;

/** The row and column of each place in the pyramid, from the apex. */
export const PLACES = Array.from({ length: ROWS }, (_, row) =>
  Array.from({ length: row + 1 }, (_, column) => ({ row, column })),
).flat();

export class IllegalMove extends Error {}

/** Returns a card's value, from 1 for an Ace to 13 for a King. @param {Card} card */
export const cardValue = (card) => RANKS.indexOf(card[0]) + 1;

/** Returns the move that removes these cards, lower rank first. @param {...Card} cards */
export const removal = (...cards) => cards.sort((a, b) => cardValue(a) - cardValue(b)).join("+");

/** Returns the cards that a move removes. @param {Move} move @returns {Card[]} */
export const cardsOf = (move) => (["turn", "undo", "redo"].includes(move) ? [] : move.split("+"));

/** A position on the table. It never changes: `play` returns another. */
export class Position {
  /**
   * @param {Card[]} cards The whole deal: the pyramid from its apex, then the stock.
   * @param {number} passes
   * @param {number} pyramid Bit n is set while card n is still in the pyramid.
   * @param {Card[]} talon The waste, then the stock, in drawing order.
   * @param {number} turned How many of the talon's cards are in the waste.
   * @param {number} passNumber
   */
  constructor(
    cards,
    passes = 3,
    pyramid = FULL_PYRAMID,
    talon = cards.slice(PYRAMID_SIZE),
    turned = 0,
    passNumber = 1,
  ) {
    this.cards = cards;
    this.passes = passes;
    this.pyramid = pyramid;
    this.talon = talon;
    this.turned = turned;
    this.passNumber = passNumber;
  }

  /** How many cards the pyramid still holds. */
  get left() {
    return PLACES.filter((_, place) => this.holds(place)).length;
  }

  /** The stock's cards, with the next to be turned first. */
  get stock() {
    return this.talon.slice(this.turned);
  }

  /** The waste's cards, with the top one last. */
  get waste() {
    return this.talon.slice(0, this.turned);
  }

  get recyclesLeft() {
    return this.passes - this.passNumber;
  }

  get canTurn() {
    return this.turned < this.talon.length || (this.turned > 0 && this.recyclesLeft > 0);
  }

  /** The uncovered cards of the pyramid, then the top of the waste. */
  get freeCards() {
    return [...this.#uncovered(), ...this.waste.slice(-1)];
  }

  /** @returns {Status} */
  get status() {
    if (!this.pyramid) return "won";
    const free = this.#uncovered().map(cardValue);
    const partners = [...free, ...this.#reachableTalon().map(cardValue)];
    return free.some((value) => value === KING || partners.includes(KING - value)) ? "playing" : "stuck";
  }

  /** @param {number} place */
  holds(place) {
    return place < PYRAMID_SIZE && Boolean((this.pyramid >> place) & 1);
  }

  /** @param {number} place */
  isFree(place) {
    const below = place + PLACES[place].row + 1;
    return this.holds(place) && (below >= PYRAMID_SIZE || !((this.pyramid >> below) & 0b11));
  }

  /** @returns {Move[]} */
  legalMoves() {
    if (!this.pyramid) return [];
    const free = this.freeCards;
    const pairs = free.flatMap((card, index) =>
      free
        .slice(index + 1)
        .filter((other) => cardValue(card) + cardValue(other) === KING)
        .map((other) => removal(card, other)),
    );
    return [...free.filter((card) => cardValue(card) === KING), ...pairs, ...(this.canTurn ? ["turn"] : [])];
  }

  /** Returns the position after a removal or a turn. Throws IllegalMove, worded for the player. @param {Move} move */
  play(move) {
    if (!this.pyramid) throw new IllegalMove(gettext("The game is already won."));
    return move === "turn" ? this.#turn() : this.#remove(move.split("+"));
  }

  #turn() {
    const { cards, passes, pyramid, talon, turned, passNumber } = this;
    if (!talon.length) throw new IllegalMove(gettext("The stock and the waste are empty."));
    if (!this.canTurn) throw new IllegalMove(gettext("That was the last pass through the stock."));
    return turned < talon.length
      ? new Position(cards, passes, pyramid, talon, turned + 1, passNumber)
      : new Position(cards, passes, pyramid, talon, 0, passNumber + 1);
  }

  /** @param {Card[]} cards */
  #remove(cards) {
    const free = this.freeCards;
    if (cards.length > 2 || !cards.every((card) => free.includes(card))) {
      throw new IllegalMove(gettext("Only free cards can be removed."));
    }
    const values = cards.map(cardValue);
    const sum = values.reduce((a, b) => a + b);
    if (sum !== KING) {
      if (cards.length === 1) throw new IllegalMove(gettext("Only a King goes alone."));
      // Translators: The sum is that of a wrong pair, such as "6 + 8 = 14".
      throw new IllegalMove(gettext("%(sum)s, not 13.", { sum: `${values.join(" + ")} = ${sum}` }));
    }
    const talon = this.talon.filter((card) => !cards.includes(card));
    const turned = this.turned - (this.talon.length - talon.length);
    const pyramid = cards
      .map((card) => this.cards.indexOf(card))
      .reduce((mask, place) => (place < PYRAMID_SIZE ? mask ^ (1 << place) : mask), this.pyramid);
    return new Position(this.cards, this.passes, pyramid, talon, turned, this.passNumber);
  }

  #uncovered() {
    return this.cards.filter((_, place) => place < PYRAMID_SIZE && this.isFree(place));
  }

  #reachableTalon() {
    if (this.recyclesLeft) return this.talon;
    // A King on top of the waste can go alone, which uncovers the card beneath it.
    return [...this.waste.filter((card) => cardValue(card) !== KING).slice(-1), ...this.stock];
  }
}

/** A log that only grows, and the position that it leads to. Undo and redo move a cursor along the line. */
export class Game {
  #positions;
  #moves;
  #cursor;

  /** @param {Position[]} positions @param {Move[]} moves @param {number} cursor @param {Move[]} log */
  constructor(positions, moves = [], cursor = 0, log = []) {
    this.#positions = positions;
    this.#moves = moves;
    this.#cursor = cursor;
    this.log = log;
  }

  /** @param {Card[]} cards */
  static fromCards(cards, passes = 3) {
    return new Game([new Position(cards, passes)]);
  }

  get position() {
    return this.#positions[this.#cursor];
  }

  /** The moves that lead to the position, without those that were undone. */
  get line() {
    return this.#moves.slice(0, this.#cursor);
  }

  /** The first position, and the one after each move of the line. */
  get positions() {
    return this.#positions.slice(0, this.#cursor + 1);
  }

  get canUndo() {
    return this.#cursor > 0 && this.position.pyramid !== 0;
  }

  get canRedo() {
    return this.#cursor < this.#moves.length;
  }

  /** Returns the game with one more entry in its log. Throws IllegalMove. @param {Move} move @returns {Game} */
  play(move) {
    if (move === "undo" || move === "redo") {
      if (move === "undo" && !this.canUndo) throw new IllegalMove(gettext("There is nothing to undo."));
      if (move === "redo" && !this.canRedo) throw new IllegalMove(gettext("There is nothing to redo."));
      const cursor = this.#cursor + (move === "undo" ? -1 : 1);
      return new Game(this.#positions, this.#moves, cursor, [...this.log, move]);
    }
    const positions = [...this.positions, this.position.play(move)];
    const written = move === "turn" ? move : removal(...cardsOf(move));
    return new Game(positions, [...this.line, written], this.#cursor + 1, [...this.log, written]);
  }

  /** @param {Move[]} log @returns {Game} */
  replay(log) {
    return log.reduce((game, move) => game.play(move), /** @type {Game} */ (this));
  }
}
