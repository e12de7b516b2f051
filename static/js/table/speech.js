// What a screen reader is told of the game.

import { cardName, moveName } from "../board/words.js";
import { plural } from "../format.js";

/** @import { Move, Position } from "../rules.js" */

/** @param {string[]} cards */
const list = (cards) => cards.map(cardName).join(", ");

/** @param {Position} position */
export const describePosition = (position) =>
  `${plural(position.left, "card")} left. Free: ${list(position.freeCards)}.`;

/** @param {Move} move @param {Position} before @param {Position} after */
export function describeMove(move, before, after) {
  if (move === "undo" || move === "redo")
    return `${move === "undo" ? "Undone" : "Redone"}. ${describePosition(after)}`;
  if (move === "turn") {
    const card = after.waste.at(-1);
    return card
      ? `Turned ${cardName(card)}.`
      : `Waste turned over. Pass ${after.passNumber} of ${after.passes}.`;
  }
  const freed = after.freeCards.filter((card) => !before.freeCards.includes(card));
  const rest = after.left ? `${plural(after.left, "card")} left.` : "The pyramid is cleared.";
  return `Removed ${moveName(move)}. ${rest}${after.left && freed.length ? ` Now free: ${list(freed)}.` : ""}`;
}
