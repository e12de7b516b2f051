// Cards within a line of text: small faces to look at, and names for screen readers.

import { make } from "../dom.js";
import { cardName } from "./words.js";

/** @import { Card } from "../rules.js" */

const SUITS = "cdhs";
const SIGNS = "♣♦♥♠";
const FACE = /((?:10|[2-9AJQK])[♣♦♥♠])/;

/** Writes a card as the coach does: `10♥`. @param {Card} card */
export const faceText = (card) => card[0].replace("T", "10") + SIGNS[SUITS.indexOf(card[1])];

/** Returns a small picture of a card, which screen readers skip. @param {Card} card */
export function smallCard(card) {
  // The variation selector keeps a suit from being drawn as an emoji.
  const face = make("span", "small-card", `${faceText(card)}\ufe0e`);
  face.dataset.suit = card[1];
  return Object.assign(face, { dir: "ltr", ariaHidden: "true", translate: false });
}

/** Returns a text as children, with each `10♥` in it as a small card and its hidden name. @param {string} text */
export const withCards = (text) =>
  text.split(FACE).flatMap((piece, index) => {
    if (index % 2 === 0) return /** @type {(Node | string)[]} */ ([piece]);
    const card = piece.replace("10", "T")[0] + SUITS[SIGNS.indexOf(piece.slice(-1))];
    return [smallCard(card), make("span", "visually-hidden", cardName(card))];
  });
