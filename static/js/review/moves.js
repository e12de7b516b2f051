// Moves as the review shows them: small cards, with their names for screen readers.

import { smallCard } from "../board/small-cards.js";
import { moveName } from "../board/words.js";
import { make } from "../dom.js";
import { gettext, pgettext } from "../language.js";
import { cardsOf } from "../rules.js";

/** @import { Move, Position } from "../rules.js" */
/** @import { Step } from "./story.js" */

/** @param {Move} move @param {Position} from */
export function inWords(move, from) {
  if (move === "undo") return pgettext("a move in a replay", "undo");
  if (move === "redo") return pgettext("a move in a replay", "redo");
  if (move !== "turn") return moveName(move);
  return from.stock.length
    ? pgettext("a move in a replay", "turn the stock")
    : pgettext("a move in a replay", "turn the waste over");
}

/** @param {Move} move @param {Position} from */
export function asCards(move, from) {
  const cards = cardsOf(move).map(smallCard);
  const words = make("span", cards.length ? "visually-hidden" : "", inWords(move, from));
  return make("span", "review-move", ...cards, words);
}

/**
 * Returns a button that shows a step on the board.
 * @param {Step} step @param {string} className @param {...(Node | string)} children
 */
export function stepButton(step, className, ...children) {
  const button = make("button", className, ...children);
  button.type = "button";
  button.dataset.goTo = String(step.index);
  return button;
}

/** Returns a button that shows a losing move beside one that wins. @param {Step} step */
export function slipButton(step) {
  const { played = "", better = "", position, line } = step;
  return stepButton(
    step,
    "review-slip",
    make(
      "span",
      "review-played",
      make("strong", "", gettext("Move %(number)s loses", { number: line.length + 1 })),
      asCards(played, position),
    ),
    make("span", "review-better", make("strong", "", gettext("This wins")), asCards(better, position)),
  );
}
