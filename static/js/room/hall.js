// Between rounds: the door, who is here, and what starts the next race.

import { find, make, setAttribute, setText } from "../dom.js";
import { gettext, ngettext, pgettext } from "../language.js";
import { cupTitle } from "../names.js";
import { nameOf } from "../racers.js";
import { isHost, isRunning, ownSeat } from "./model.js";
import { button, fill, part, pointsText, roundName } from "./parts.js";
import { headline, isSeriesOver } from "./results.js";

/** @import { Socket } from "../socket.js" */
/** @import { Seat, State } from "./model.js" */
/** @import { View } from "./room.js" */

const LEADERS_LISTED = 10;

export class Hall {
  #socket;
  #redraw;
  /** @type {HTMLInputElement} */ #nickname = find(part("door"), "input");
  /** @type {"watching" | "naming" | "named" | null} What the visitor has chosen at the door. */ #choice =
    null;
  #isShuffling = false;
  #ownName = "";

  /** @param {Socket} socket @param {() => void} redraw */
  constructor(socket, redraw) {
    this.#socket = socket;
    this.#redraw = redraw;
    this.actions = {
      ready: () => this.#send({ type: "ready" }),
      again: () => this.#send({ type: "ready" }),
      begin: () => this.#send({ type: "begin" }, true),
      invite: (/** @type {HTMLElement} */ control) => {
        control.ariaExpanded = String(control.ariaExpanded !== "true");
      },
      join: () => (document.body.dataset.player ? this.#send({ type: "join" }) : this.#choose(null)),
      rename: () => {
        this.#nickname.value = this.#ownName;
        this.#choose("naming");
      },
      "just-watch": () => this.#choose("watching"),
    };
    part("door").addEventListener("submit", (event) => {
      event.preventDefault();
      if (this.#nickname.value === this.#ownName) return this.#choose(null);
      if (this.#choice) this.#choice = "named";
      this.#send({ type: "join", name: this.#nickname.value });
    });
    socket.on("error", ({ code, message }) =>
      this.#complain(code === "bad_name" ? "door-problem" : "problem", message),
    );
    socket.on("close", () => {
      this.#isShuffling = false;
    });
  }

  /** Says whether to ask for a nickname. @param {State} state */
  isAtDoor(state) {
    if (!state.you || state.you.obstacle || document.body.dataset.player) return false;
    const seat = ownSeat(state);
    if (!seat) return this.#choice !== "watching";
    if (isRunning(state) || (this.#choice === "named" && seat.name !== this.#ownName)) this.#choice = null;
    return this.#choice === "naming" || this.#choice === "named";
  }

  /** @param {View} view */
  focus(view) {
    (view === "door" ? this.#nickname : part("title")).focus({ preventScroll: true });
  }

  /** @param {State} state @param {View} view @param {State} result The state whose round the podium shows. */
  show(state, view, result) {
    const seat = ownSeat(state);
    this.#ownName = seat?.name ?? "";
    if (isRunning(state)) this.#isShuffling = false;
    if (view === "table" || view === "watch") setText(part("problem"), "");

    const [eyebrow, title] = headings(view === "podium" ? result : state, view);
    setText(part("eyebrow"), eyebrow);
    setText(part("title"), title);
    part("obstacle").hidden = !state.you?.obstacle;
    setText(part("obstacle"), `${state.you?.obstacle?.message ?? ""} ${gettext("You can still watch.")}`);
    part("door").hidden = view !== "door";
    part("door-others").hidden = Boolean(seat);
    setText(
      part("door-button"),
      seat ? pgettext("verb, a button", "Save") : pgettext("verb, a button", "Join"),
    );
    this.#showButtons(state, seat, view);

    const here = state.quick ? present(state) : state.seats.filter(({ status }) => status !== "gone");
    const listed = view !== "podium" ? here : state.cup ? [] : leadersOf(here, seat);
    const chips = listed.map((each) => ({ ...each, note: noteOn(each, state), own: each === seat }));
    fill(part("seats"), chips, drawSeat);
  }

  /** @param {State} state @param {number} now */
  tick(state, now) {
    const isOffline = this.#socket.state === "offline";
    setText(part("status"), isOffline ? gettext("Offline. Trying to reconnect…") : statusOf(state, now));
  }

  /** @param {State} state @param {Seat | undefined} seat @param {View} view */
  #showButtons(state, seat, view) {
    const next = state.quick
      ? gettext("Race again")
      : state.phase === "finished"
        ? gettext("Rematch")
        : gettext("Next round");
    // With nobody here to race, the better chance of a rival is back in the queue.
    const isAlone = state.quick && present(state).every((each) => each === seat);
    // With nobody to wait for, the host's one button starts the race.
    const leads = isHost(state) && (view === "lobby" || present(state).length === 1);
    const mayGetReady = view === "podium" && seat && !state.cup && !leads && (!isAlone || seat.ready);
    for (const again of document.querySelectorAll('[data-do="again"]')) {
      setText(again, seat?.ready ? gettext("You are in the next round ✓") : gettext("Race again"));
      setAttribute(again, "aria-disabled", seat?.ready ? "true" : null);
      setAttribute(again, "hidden", !seat);
    }
    offer("ready", mayGetReady && (seat.ready ? gettext("Ready ✓") : next), seat?.ready);
    const start = !leads ? gettext("Start now") : view === "lobby" ? gettext("Start the race") : next;
    offer("begin", isHost(state) && (this.#isShuffling ? gettext("Shuffling…") : start), this.#isShuffling);
    button("ready").classList.toggle("primary", !seat?.ready);
    button("begin").classList.toggle("primary", leads);
    offer("join", state.you && !seat && !state.you.obstacle && gettext("Take a seat"));
    part("requeue").hidden = !(state.quick && view === "podium" && state.you);
    const requeue = find(part("requeue"), "button");
    setText(requeue, isAlone && !seat?.ready ? next : gettext("Find new rivals"));
    requeue.classList.toggle("primary", isAlone && !seat?.ready);
    /** @type {HTMLInputElement} */ (find(part("requeue"), "[name=nickname]")).value = this.#ownName;
  }

  /** @param {object} message */
  #send(message, isShuffling = false) {
    this.#isShuffling = this.#socket.send(message) && isShuffling;
    for (const name of ["problem", "door-problem"]) setText(part(name), "");
    setAttribute(this.#nickname, "aria-invalid", null);
    this.#redraw();
  }

  /** @param {"watching" | "naming" | null} choice */
  #choose(choice) {
    this.#choice = choice;
    this.#redraw();
  }

  /** @param {string} where @param {string} message */
  #complain(where, message) {
    this.#isShuffling = false;
    setText(part(where), message);
    if (where === "door-problem") setAttribute(this.#nickname, "aria-invalid", "true");
    this.#redraw();
  }
}

/** @param {State} state */
const present = ({ seats }) => seats.filter(({ status }) => status === "present");

/** Shows a button if it has a label. @param {string} action @param {unknown} label @param {boolean} [isSpent] */
function offer(action, label, isSpent) {
  button(action).hidden = !label;
  if (label) setText(button(action), String(label));
  setAttribute(button(action), "aria-disabled", isSpent ? "true" : null);
}

/** @param {State} state @param {View} view */
function headings(state, view) {
  const { round, cup } = state;
  if (view === "podium" && round) {
    const inSeries = isSeriesOver(state)
      ? ngettext("After %(count)s round", "After %(count)s rounds", round.of)
      : roundName(round);
    return [round.of > 1 ? inSeries : gettext("Result"), headline(state)];
  }
  const here = ngettext("%(count)s player here", "%(count)s players here", present(state).length);
  if (view === "door")
    return [here, ownSeat(state) ? gettext("Change your nickname") : gettext("Join the race")];
  if (cup) return [ngettext("%(count)s entered", "%(count)s entered", cup.entered), cupTitle(cup.title)];
  const hasRivals = present(state).filter((seat) => seat.ready).length > 1;
  if (state.quick)
    return [gettext("Quick race"), hasRivals ? gettext("Rivals found") : gettext("Looking for rivals")];
  const title = isHost(state) ? gettext("Invite your rivals") : gettext("The race starts soon");
  return [state.locked ? `${here} · ${pgettext("a room", "locked")}` : here, title];
}

/** @param {State} state @param {number} now */
function statusOf(state, now) {
  if (state.cup) return cupStatus(state.cup, now);
  if (isRunning(state)) return state.quick ? gettext("Another round is on. You can race in the next.") : "";
  const total = present(state).length;
  const ready = present(state).filter((seat) => seat.ready).length;
  if (state.due_at) {
    const seconds = Math.ceil((state.due_at - now) / 1000);
    if (seconds <= 0) return gettext("Shuffling…");
    if (!state.quick || ready !== 1) return gettext("Starting in %(seconds)s…", { seconds });
    return ownSeat(state)?.ready
      ? gettext("Starting in %(seconds)s… If nobody comes, you race a recorded run or a computer.", {
          seconds,
        })
      : gettext("A rival races again in %(seconds)s…", { seconds });
  }
  if (state.quick || (state.round && !ready)) return "";
  if (state.round)
    return ngettext(
      "%(count)s of %(total)s ready. It starts when all are.",
      "%(count)s of %(total)s ready. It starts when all are.",
      ready,
      { total },
    );
  if (!isHost(state)) return gettext("Waiting for the host to start.");
  return total > 1 ? gettext("Everyone who is here will be dealt in.") : gettext("You can also start alone.");
}

/** @param {import("./model.js").Cup} cup @param {number} now */
function cupStatus({ phase, round, round_starts_at: startsAt, held_up: wasHeldUp }, now) {
  const late = wasHeldUp
    ? `${gettext("The site was down, so the cup is running late, and is not rated.")} `
    : "";
  const [number, seconds] = [round + 1, Math.max(0, Math.ceil((startsAt - now) / 1000))];
  if (phase === "entries")
    return late + gettext("You are in. Keep this page open, and the cards will come by themselves.");
  if (phase === "break")
    return late + gettext("Round %(number)s starts in %(seconds)s…", { number, seconds });
  return phase === "round" && round < 3 ? gettext("You race in round %(number)s.", { number }) : "";
}

/**
 * Returns the leading seats and the player's own. A longer list under the podium would push the results out
 * of sight.
 * @param {Seat[]} seats @param {Seat} [own]
 */
const leadersOf = (seats, own) =>
  [...seats]
    .sort((a, b) => (b.points ?? -1) - (a.points ?? -1))
    .filter((seat, index) => index < LEADERS_LISTED || seat === own);

/** @param {Seat} seat @param {State} state */
function noteOn({ id, status, ready, points }, { host, you, round }) {
  const notes = [
    id === you?.seat && pgettext("label beside a racer's name", "you"),
    id === host && pgettext("label beside a racer's name", "host"),
    points !== null && round?.of !== 1 && pointsText(points),
    status === "away"
      ? pgettext("label beside a racer's name", "away")
      : ready && pgettext("label beside a racer's name", "ready"),
  ];
  return notes.filter(Boolean).join(" · ");
}

/** @param {Seat & {note: string, own: boolean}} seat */
function drawSeat(seat) {
  const chip = make("li", "", nameOf(seat));
  if (seat.note) chip.append(" ", make("span", "room-note", seat.note));
  Object.assign(chip.dataset, { status: seat.status === "present" && seat.ready ? "ready" : seat.status });
  setAttribute(chip, "aria-current", seat.own && "true");
  return chip;
}
