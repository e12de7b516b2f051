// The lesson: nine cards that are set out to teach one thing each, and what is said at each point.

import { gettext } from "../language.js";
import { Position, RANKS } from "../rules.js";

/** @import { Move } from "../rules.js" */
/** @typedef {{text: string, moves: Move[], marked?: Move}} Step `moves` are those that it allows. */

const PYRAMID = ["Jd", "2h", "Js", "Kd", "Ah", "Qs", "6h", "7s", "Kc", "5c"];
const GONE = PYRAMID.indexOf("Kc");
const STOCK = ["2c", "8d", "4s", "9c", "3h"];

export function openingPosition() {
  const deck = [...RANKS].flatMap((rank) => [..."cdhs"].map((suit) => rank + suit));
  const rest = deck.filter((card) => !PYRAMID.includes(card) && !STOCK.includes(card));
  return new Position([...PYRAMID, ...rest, ...STOCK], 3, 2 ** PYRAMID.length - 1 - 2 ** GONE, STOCK);
}

/** @param {string} text @param {...Move} moves @returns {Step} */
const step = (text, ...moves) => ({ text, moves, marked: moves[0] });

export const STEPS = [
  step(gettext("Clear the pyramid with pairs that make 13. Pick the 6, then the 7."), "6h+7s"),
  step(gettext("A King is 13 by itself, so it goes alone. Pick it."), "Kd"),
  step(
    gettext("An Ace is 1 and a Queen is 12, but the 5 covers the Queen. The 5 needs an 8: turn the stock."),
    "turn",
  ),
  step(gettext("Turned cards land on the waste. This 2 is no help yet, so turn again."), "turn"),
  step(gettext("The top of the waste is free to play. Pair the 8 with the 5."), "5c+8d"),
  step(gettext("Any move can be taken back. Try Undo."), "undo"),
  step(gettext("It costs only time. Pair the 8 and the 5 again."), "5c+8d", "redo"),
  step(gettext("Nothing covers the Queen now. Pair her with the Ace."), "Ah+Qs"),
  {
    text: gettext(
      "Look ahead. A Jack is 11, and either 2 would take the free one. Which leaves a way to finish?",
    ),
    moves: ["2h+Js"],
  },
  step(gettext("Yes: the pyramid’s 2 had to go first. Finish with the 2 on the waste."), "2c+Jd"),
];

export const CHOICE = STEPS.length - 2;
export const SLIP = "2c+Js";
export const AFTER_SLIP = step(
  gettext("The 2 that is left lies on the only Jack, so neither can go. Undo, and try the other 2."),
  "undo",
);
