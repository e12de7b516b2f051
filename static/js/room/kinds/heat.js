// One of a cup's rooms. It has no host, and its rounds begin by the cup's clock.

import { gettext, ngettext } from "../../language.js";
import { cupTitle } from "../../names.js";
import { hasEnded, isRunning, ownRacer, ownSeat } from "../model.js";
import { roundName } from "../parts.js";
import { cupOutcome } from "./cup-outcome.js";
import { secondsUntil } from "./phrases.js";

/** @import { Cup, Round, State } from "../model.js" */

const ROUNDS = 3;

/** Returns the cup. A heat's page draws nothing until it has heard of it. @param {State} state */
const cupOf = (state) => /** @type {Cup} */ (state.cup);

/** Tells someone who is not in the running round that the next is theirs. @param {State} state */
function nextRoundNote(state) {
  const { round } = cupOf(state);
  if (!ownSeat(state) || ownRacer(state) || round >= ROUNDS) return "";
  return gettext("You are in, and you race from round %(number)s.", { number: round + 1 });
}

/** @param {State} state @param {number} now */
function waitingNote(state, now) {
  const { phase, round, round_starts_at: startsAt } = cupOf(state);
  if (phase === "entries")
    return gettext("You are in. Keep this page open, and the cards will come by themselves.");
  if (phase === "round") return nextRoundNote(state);
  if (phase !== "break") return "";
  const next = { number: round + 1, seconds: secondsUntil(startsAt, now) };
  return sentences(nextRoundNote(state), gettext("Round %(number)s starts in %(seconds)s…", next));
}

/** @param {...(string | false)} some */
const sentences = (...some) => some.filter(Boolean).join(" ");

/** @type {import("./kind.js").Kind} */
export const heat = {
  // Entering the cup gave them a seat. Someone who has left it comes back only by a press.
  seatsAccounts: false,
  hasInviteToHide: false,
  costOfLeaving: gettext("That also gives up this round."),
  costOfMissing: gettext("You missed that round, so it counts as 28 cards left."),
  mayAskForCards: () => true,
  resultToShow: (state) => (hasEnded(state) ? state : null),
  outcome: (result) => cupOutcome(cupOf(result), /** @type {Round} */ (result.round)),
  showsRound: () => true,
  expectsCards: (state) => Boolean(ownSeat(state)) && cupOf(state).phase !== "finished",
  namesAreFixed: (state) => isRunning(state) || cupOf(state).round > 0,
  rules: ({ settings }) => settings,
  roundTitle: roundName,

  lobbyHeadings(state) {
    const { entered, title } = cupOf(state);
    return [ngettext("%(count)s entered", "%(count)s entered", entered), cupTitle(title)];
  },

  status(state, now) {
    const { held_up: wasHeldUp, phase } = cupOf(state);
    const isLate = wasHeldUp && phase !== "finished";
    return sentences(
      isLate && gettext("The site was down, so the cup is running late, and is not rated."),
      waitingNote(state, now),
    );
  },

  watchersNote: (state) =>
    sentences(nextRoundNote(state), cupOf(state).public && gettext("Boards are shown 30 seconds late.")),
  // Under the podium are the whole cup's standings instead.
  seatsListed: ({ seats }, view) =>
    view === "podium" ? [] : seats.filter(({ status }) => status !== "gone"),
  offers: () => ({}),
};
