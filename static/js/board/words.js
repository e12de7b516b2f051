// Cards and moves in words, for screen readers and notices.

import { cardsOf, cardValue } from "../rules.js";

/** @type {Record<string, string>} */
const NAMES = {
  A: "Ace",
  J: "Jack",
  Q: "Queen",
  K: "King",
  c: "clubs",
  d: "diamonds",
  h: "hearts",
  s: "spades",
};

/** Returns a card's name, such as `10 of hearts`. @param {string} card */
export const cardName = (card) => `${NAMES[card[0]] ?? cardValue(card)} of ${NAMES[card[1]]}`;

/**
 * Returns a move's name: `6 of hearts and 7 of spades`, `King of clubs`, or the move's own word.
 * @param {string} move
 */
export const moveName = (move) => cardsOf(move).map(cardName).join(" and ") || move;
