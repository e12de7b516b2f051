// A reviewed game as a list of steps, and what there is to say about it.

import { gettext, ngettext } from "../language.js";
import { Game } from "../rules.js";

/** @import { Move, Position } from "../rules.js" */
/** @import { Verdicts } from "./requests.js" */
/**
 * The table at the start, or after an entry of the log.
 * @typedef {object} Step
 * @property {number} index
 * @property {Position} position
 * @property {Move[]} line The moves that lead here, without those that were undone.
 * @property {boolean | null} winnable
 * @property {Move} [last] The entry that led here.
 * @property {Move} [next] The entry that followed.
 * @property {Move} [played] The move that `next` made, even if it was a redo.
 * @property {Move} [better] A move that wins, where `next` lost.
 * @property {import("../solo/advice.js").Why | null} [why] Why `next` lost, or at the start why the deal is lost.
 */

/** @param {Verdicts} verdicts @returns {Step[]} */
export function stepsOf({ cards, passes, log, winnable, slips, why: whyNever }) {
  const slipAt = new Map(slips.map((slip) => [slip.index, slip]));
  let game = Game.fromCards(cards, passes);
  return winnable.map((winnable, index) => {
    const last = log[index - 1];
    if (last) game = game.play(last);
    const { position, line } = game;
    const next = log[index];
    const played = next === "redo" ? game.play(next).line.at(-1) : next;
    const { better, why = index ? null : whyNever } = slipAt.get(index) ?? {};
    return { index, position, line, winnable, last, next, played, better, why };
  });
}

/** Returns the step whose next move lost the game for good, if there is one. @param {Step[]} steps */
export function turningPoint(steps) {
  const lastWinnable = steps.filter((step) => step.winnable !== false).pop();
  return lastWinnable?.better ? lastWinnable : undefined;
}

/** Returns a headline for the game, and its explanation. @param {Step[]} steps @param {number | null} par */
export function summarise(steps, par) {
  const end = steps[steps.length - 1];
  const moves = end.line.length;
  const lostAt = turningPoint(steps);
  if (!end.position.left)
    return [
      ngettext("Cleared in %(count)s move", "Cleared in %(count)s moves", moves),
      `${againstPar(moves, par)} ${slipsUndone(steps)}`,
    ];
  if (steps[0].winnable === false)
    return [
      gettext("This deal could never be won"),
      steps[0].why?.message ?? gettext("No order of moves clears it, so no move was to blame."),
    ];
  if (end.winnable)
    return [
      gettext("This game could still be won"),
      gettext("It ended with a win in reach. Play on to find it."),
    ];
  if (!lostAt)
    return [
      gettext("Too hard to judge"),
      gettext("The computer ran out of time before it found the move that lost."),
    ];
  const number = lostAt.line.length + 1;
  return [
    gettext("Move %(number)s lost the game", { number }),
    lostAt.why?.message ?? gettext("Until then the deal could be won."),
  ];
}

/** @param {Step[]} steps */
function slipsUndone(steps) {
  const count = steps.filter((step) => step.better).length;
  if (count)
    return ngettext("Undo took back %(count)s losing move.", "Undo took back %(count)s losing moves.", count);
  return steps.every((step) => step.winnable) ? gettext("No move put the win at risk.") : "";
}

/** @param {number} moves @param {number | null} par */
function againstPar(moves, par) {
  if (!par) return "";
  return moves === par
    ? gettext("No win at this deal takes fewer moves.")
    : ngettext(
        "That is %(count)s more than the shortest possible win.",
        "That is %(count)s more than the shortest possible win.",
        moves - par,
      );
}
