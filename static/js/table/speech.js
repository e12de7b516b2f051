// What a screen reader is told of the game.

import { cardName, moveName } from "../board/words.js";
import { gettext, locale, ngettext } from "../language.js";

/** @import { Move, Position } from "../rules.js" */

// The narrow style leaves out the "and".
/** @type {Intl.ListFormat | undefined} Made on first need, since it is slow enough to hold up a page. */
let lists;

/** @param {string[]} cards */
function list(cards) {
  lists ??= new Intl.ListFormat(locale, { style: "narrow" });
  return lists.format(cards.map(cardName));
}

/** @param {Position} position */
const describeLeft = ({ left }) => ngettext("%(count)s card left.", "%(count)s cards left.", left);

/** @param {Position} position */
export const describePosition = (position) =>
  `${describeLeft(position)} ${gettext("Free: %(cards)s.", { cards: list(position.freeCards) })}`;

/** @param {Position} after */
function describeTurn({ waste, passNumber, passes }) {
  const card = waste.at(-1);
  return card
    ? gettext("Turned %(card)s.", { card: cardName(card) })
    : gettext("Waste turned over. Pass %(pass)s of %(total)s.", { pass: passNumber, total: passes });
}

/** @param {Move} move @param {Position} before @param {Position} after */
export function describeMove(move, before, after) {
  if (move === "undo") return `${gettext("Undone.")} ${describePosition(after)}`;
  if (move === "redo") return `${gettext("Redone.")} ${describePosition(after)}`;
  if (move === "turn") return describeTurn(after);
  const removed = gettext("Removed %(cards)s.", { cards: moveName(move) });
  if (!after.left) return `${removed} ${gettext("The pyramid is cleared.")}`;
  const freed = after.freeCards.filter((card) => !before.freeCards.includes(card));
  const sentences = [removed, describeLeft(after)];
  if (freed.length) sentences.push(gettext("Now free: %(cards)s.", { cards: list(freed) }));
  return sentences.join(" ");
}
