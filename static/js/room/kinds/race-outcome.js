// What the podium says after a round in a private room or a quick race.

import { gettext, ngettext } from "../../language.js";
import { shownName } from "../../names.js";
import { roundOrder, seriesOrder } from "../model.js";
import { pointsText, resultOf, roundName } from "../parts.js";

/** @import { Round, State } from "../model.js" */

/**
 * Says whether a series has ended with a winner. A pacer scores no points, so one person's series has none.
 * @param {State} state
 */
const isSeriesOver = (state) =>
  state.phase === "finished" && state.round?.of !== 1 && seriesOrder(state).length > 1;

/** @param {State} state A round has ended in it. @returns {import("./kind.js").Outcome} */
export function raceOutcome(state) {
  const round = /** @type {Round} */ (state.round);
  const isSeries = round.of > 1;
  const after = ngettext("After %(count)s round", "After %(count)s rounds", round.of);
  const inSeries = isSeriesOver(state) ? after : roundName(round);
  return {
    eyebrow: isSeries ? inSeries : gettext("Result"),
    headline: headline(state),
    podium: podiumOrder(state),
    note: "",
    tableTitle: isSeries ? gettext("Round %(number)s", { number: round.number }) : gettext("Results"),
    hasPoints: true,
  };
}

/** Returns the series' order once it is over, or else the round's. @param {State} state */
function podiumOrder(state) {
  return isSeriesOver(state)
    ? seriesOrder(state).map((row) => ({ ...row, figure: pointsText(row.points) }))
    : roundOrder(state).map((racer) => ({ ...racer, figure: resultOf(racer) }));
}

/** @param {State} state */
function headline(state) {
  const order = podiumOrder(state);
  if (order.length < 2)
    return state.racers[0]?.status === "won" && !isSeriesOver(state)
      ? gettext("Cleared!")
      : gettext("Finished");
  if (order[0].place === order[1].place) return gettext("It’s a tie");
  // The isolating marks do for plain text what <bdi> does for markup.
  const name = `\u2068${shownName(order[0].name)}\u2069`;
  const isOwn = order[0].seat === state.you?.seat;
  if (isSeriesOver(state))
    return isOwn ? gettext("You win the series!") : gettext("%(name)s wins the series", { name });
  if (state.round?.of === 1) return isOwn ? gettext("You win!") : gettext("%(name)s wins", { name });
  return isOwn ? gettext("You win the round!") : gettext("%(name)s wins the round", { name });
}
