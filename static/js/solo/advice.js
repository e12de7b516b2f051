// What the coach has said about this game, and how much of it still holds as the player moves on.

import { faceText } from "../board/small-cards.js";
import { gettext } from "../language.js";
import { cardsOf } from "../rules.js";

/** @import { Marks } from "../board/targets.js" */
/** @import { Card, Game, Move, Position } from "../rules.js" */
/** @import { Notice } from "../table/notices.js" */
/**
 * @typedef {object} Why
 * @property {Move | null} move The move that loses, or null if the deal never could be won.
 * @property {"no_partner" | "blocked" | "passes"} kind
 * @property {Card[]} cards Those that prove it.
 * @property {string} message
 * @property {Move | null} better
 * @property {[Card, Card] | null} aim A pair that a win makes later.
 */

/** Returns the marks that show a reason in the position before its move. @param {Why} why @returns {Marks} */
export const marksOf = ({ cards, move, better, aim }) => ({ aim, reason: cards, played: move, better });

/** @param {Position} position @param {Card} card */
const isLeft = (position, card) =>
  position.talon.includes(card) || position.holds(position.cards.indexOf(card));

export class Advice {
  /** @type {{line: Move[], why: Why, text: string, marks: Marks}[]} The latest comes last. */ #given = [];

  /** Keeps a reason for the position that this line leads to. @param {Move[]} line @param {Why} why @param {string} text @param {Marks} marks */
  add(line, why, text, marks) {
    this.#given.push({ line, why, text, marks });
  }

  /** Returns what to show in the game's position. @param {Game} game @returns {{notice: Notice | null, marks: Marks}} */
  at({ line, position }) {
    const behind = this.#given.filter((given) => given.line.every((move, index) => move === line[index]));
    if (!behind.length) return { notice: null, marks: {} };
    const here = behind.findLast((given) => given.line.length === line.length);
    if (here) return { notice: { text: here.text, takesRoom: true }, marks: here.marks };

    // A pair that loses however many passes there are also loses whenever it is made later.
    const onOffer = position.legalMoves();
    const losing = behind.filter(({ why }) => why.kind !== "passes" && onOffer.includes(String(why.move)));
    const played = losing.flatMap(({ why }) => cardsOf(String(why.move)));
    // Each aim comes from another winning line, so only the latest Rewind's holds.
    const aim = behind.findLast(({ why }) => why.better)?.why.aim;
    if (!aim?.every((card) => isLeft(position, card))) return { notice: null, marks: { played } };
    const [card, partner] = aim.map(faceText);
    const text = gettext("Aim to pair %(card)s with %(partner)s.", { card, partner });
    return { notice: { text, takesRoom: true }, marks: { aim, played } };
  }
}
