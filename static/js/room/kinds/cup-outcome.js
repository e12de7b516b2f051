// What a heat's podium says after a round. It is about the whole cup.

import { cardsLeft, formatTime, ordinal } from "../../format.js";
import { gettext, ngettext } from "../../language.js";
import { roundName } from "../parts.js";
import { ratingText } from "./phrases.js";

/** @import { Cup, CupRow, Round } from "../model.js" */
/** @import { Outcome, Placed } from "./kind.js" */

/** @param {CupRow} row @returns {Placed} */
export const asPlaced = ({ rank, name, guest }) => ({
  seat: -1,
  name,
  kind: guest ? "guest" : "account",
  place: rank,
});

/** @param {CupRow} row */
export const totalOf = ({ left, time_ms: timeMs }) => (left ? cardsLeft(left) : formatTime(timeMs));

/** @param {Cup} cup @param {Round} round The heat's latest. @returns {Outcome} */
export function cupOutcome(cup, round) {
  // The heat hears that its round has ended before the cup has been ranked.
  const standings = cup.phase === "round" ? [] : cup.standings;
  const after = ngettext("After %(count)s round", "After %(count)s rounds", round.of);
  return {
    eyebrow: cup.phase === "finished" ? after : roundName(round),
    headline: cupHeadline(cup),
    podium: standings.map((row) => ({ ...asPlaced(row), figure: totalOf(row) })),
    note: cupNote(cup),
    tableTitle: gettext("Round %(number)s, in your group", { number: round.number }),
    hasPoints: false,
  };
}

/** @param {Cup} cup */
function cupNote({ phase, you, held_up: wasHeldUp }) {
  if (phase === "round" || !you?.rounds.some(Boolean)) return "";
  if (!you.rank) return gettext("That was so fast that staff will check it before you get a place.");
  if (phase === "finished" && you.rating) return ratingText(you.rating);
  if (phase === "finished") return wasHeldUp ? gettext("The site was down, so this cup is not rated.") : "";
  if (you.moved > 0) return ngettext("Up %(count)s place", "Up %(count)s places", you.moved);
  return you.moved ? ngettext("Down %(count)s place", "Down %(count)s places", -you.moved) : "";
}

/** @param {Cup} cup */
function cupHeadline({ phase, you, ranked }) {
  if (phase === "round") return gettext("Adding up the results…");
  if (!you?.rank) return phase === "finished" ? gettext("The cup is over") : gettext("The standings");
  const standing = { place: ordinal(you.rank), total: ranked };
  if (phase !== "finished") return gettext("You are %(place)s of %(total)s", standing);
  return you.rank === 1 && ranked > 1
    ? gettext("You win the cup!")
    : gettext("You came %(place)s of %(total)s", standing);
}
