// A room of strangers, with no host. It is rated, so each round is only for those who have asked for it.

import { gettext } from "../../language.js";
import { hasEnded, isRunning, leadersOf, ownRacer, ownSeat, present, ready } from "../model.js";
import { ratingText, secondsUntil, startingIn } from "./phrases.js";
import { raceOutcome } from "./race-outcome.js";

// Late enough that whoever asks is there for the start, and early enough for a slow link.
const ASKS_AHEAD_MS = 1500;

/** @param {import("../model.js").Racer | undefined} own */
function ratingNote(own) {
  if (!own) return "";
  if (own.kind === "guest") return gettext("Sign in to earn a rating when you race other players.");
  if (own.held) return gettext("That was so fast that staff will check it before your rating changes.");
  if (!own.rating)
    return gettext("Your rating stays the same, because no other signed-in player finished this race.");
  return ratingText(own.rating);
}

/** @type {import("./kind.js").Kind} */
export const quickRace = {
  seatsAccounts: false,
  hasInviteToHide: true,
  costOfLeaving: gettext("This race will count as a loss."),
  costOfMissing: gettext("You missed the start, so that race does not count."),
  mayAskForCards: ({ phase, round }, now) =>
    phase === "racing" || now >= Number(round?.starts_at) - ASKS_AHEAD_MS,

  resultToShow(state, shown) {
    if (hasEnded(state) && ownRacer(state)) return state;
    // A racer keeps their own result while their rivals race on.
    if (shown && ownRacer(shown)) return shown;
    return hasEnded(state) && !ownSeat(state) ? state : null;
  },

  outcome: (result) => ({ ...raceOutcome(result), note: ratingNote(ownRacer(result)) }),

  showsRound(state, result) {
    if (ownRacer(state)) return true;
    const seat = ownSeat(state);
    return !result && (!seat || seat.ready);
  },

  expectsCards: (state) => Boolean(ownSeat(state)?.ready),
  namesAreFixed: isRunning,
  rules: ({ settings }) => settings,
  roundTitle: () => gettext("Quick race"),

  lobbyHeadings(state) {
    if (!ownSeat(state)?.ready && state.you) return ["", gettext("Quick race")];
    const hasRivals = ready(state).length > 1;
    return [gettext("Quick race"), hasRivals ? gettext("Rivals found") : gettext("Looking for rivals")];
  },

  status(state, now) {
    if (isRunning(state)) return gettext("Another round is on. You can race in the next.");
    if (!state.due_at) return "";
    const seconds = secondsUntil(state.due_at, now);
    if (!seconds || ready(state).length !== 1) return startingIn(state.due_at, now);
    if (!ownSeat(state)?.ready) return gettext("A rival races again in %(seconds)s…", { seconds });
    return gettext("Starting in %(seconds)s… If nobody comes, you race a recorded run or a computer.", {
      seconds,
    });
  },

  watchersNote: () => "",
  seatsListed: (state, view) =>
    view === "podium" ? leadersOf(present(state), ownSeat(state)) : present(state),

  offers(state, view) {
    const seat = ownSeat(state);
    if (!state.you || (seat?.ready && view !== "podium")) return {};
    const again = state.round ? gettext("Race again") : gettext("Find new rivals");
    // With nobody here to race, the better chance of a rival is back in the queue.
    const isAlone = present(state).every((each) => each === seat);
    if (isAlone && !seat?.ready) return { requeue: again, main: "requeue" };
    const asking = state.round ? again : gettext("Join the race");
    return { ready: seat && asking, requeue: gettext("Find new rivals"), main: "ready" };
  },
};
