// A room that someone made for their friends. Its host sets the rules and starts the rounds.

import { gettext, ngettext, pgettext } from "../../language.js";
import { hasEnded, isHost, isRunning, leadersOf, ownRacer, ownSeat, present, ready } from "../model.js";
import { roundName } from "../parts.js";
import { playersHere, startingIn } from "./phrases.js";
import { raceOutcome } from "./race-outcome.js";

/** @type {import("./kind.js").Kind} */
export const privateRoom = {
  seatsAccounts: true,
  hasInviteToHide: true,
  costOfLeaving: gettext("That also gives up this round."),
  costOfMissing: "",
  mayAskForCards: () => true,
  resultToShow: (state) => (hasEnded(state) ? state : null),
  outcome: raceOutcome,
  showsRound: () => true,
  expectsCards: (state) => Boolean(ownSeat(state)) && (state.phase !== "finished" || ready(state).length > 0),
  namesAreFixed: isRunning,
  rules: ({ settings, pacer }) => ({ ...settings, pacer }),
  roundTitle: (round) => (round.of === 1 ? pgettext("noun, a heading", "Race") : roundName(round)),

  lobbyHeadings(state) {
    const here = playersHere(state);
    return [
      state.locked ? `${here} · ${pgettext("a room", "locked")}` : here,
      isHost(state) ? gettext("Invite your rivals") : gettext("The race starts soon"),
    ];
  },

  status(state, now) {
    if (isRunning(state)) return "";
    if (state.due_at) return startingIn(state.due_at, now);
    const total = present(state).length;
    if (state.round) {
      if (!ready(state).length) return "";
      return ngettext(
        "%(count)s of %(total)s ready. It starts when all are.",
        "%(count)s of %(total)s ready. It starts when all are.",
        ready(state).length,
        { total },
      );
    }
    if (!isHost(state)) return gettext("Waiting for the host to start.");
    if (total === 1) return gettext("You can also start alone.");
    return gettext("Everyone who is here will be dealt in.");
  },

  watchersNote(state) {
    const isLate = ownSeat(state) && ownRacer(state)?.status !== "won";
    return isLate ? gettext("You will be dealt in next round.") : "";
  },

  seatsListed(state, view) {
    const members = state.seats.filter(({ status }) => status !== "gone");
    return view === "podium" ? leadersOf(members, ownSeat(state)) : members;
  },

  offers(state, view) {
    const next = state.phase === "finished" ? gettext("Rematch") : gettext("Next round");
    const asking = view === "podium" && ownSeat(state) ? next : undefined;
    if (!isHost(state)) return { ready: asking, main: "ready" };
    if (view === "lobby") return { begin: gettext("Start the race"), main: "begin" };
    // With nobody to wait for, the host's one button starts the race.
    if (present(state).length === 1) return { begin: next, main: "begin" };
    return { ready: asking, begin: gettext("Start now"), main: "ready" };
  },
};
