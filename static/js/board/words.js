// Cards and moves in words, for screen readers and notices.

import { formatList } from "../format.js";
import { gettext, pgettext } from "../language.js";
import { cardsOf, cardValue, RANKS } from "../rules.js";

/** @type {Record<string, string>} */
const NAMES = {
  A: pgettext("card rank", "Ace"),
  J: pgettext("card rank", "Jack"),
  Q: pgettext("card rank", "Queen"),
  K: pgettext("card rank", "King"),
  c: pgettext("card suit", "clubs"),
  d: pgettext("card suit", "diamonds"),
  h: pgettext("card suit", "hearts"),
  s: pgettext("card suit", "spades"),
};

/** Returns the name of the rank with this value, such as `10` or `Jack`. @param {number} value */
export const rankName = (value) => NAMES[RANKS[value - 1]] ?? String(value);

/** Returns a card's name, such as `10 of hearts`. @param {string} card */
export const cardName = (card) =>
  gettext("%(rank)s of %(suit)s", { rank: rankName(cardValue(card)), suit: NAMES[card[1]] });

/**
 * Names the cards that a move removes: `6 of hearts and 7 of spades`, or `King of clubs`.
 * @param {string} move
 */
export const moveName = (move) => formatList(cardsOf(move).map(cardName));
