// Between rounds: the nickname form, who is here, and what starts the next race.

import { find, make, setAttribute, setText } from "../dom.js";
import { gettext, pgettext } from "../language.js";
import { nameOf } from "../racers.js";
import { playersHere } from "./kinds/phrases.js";
import { isRunning, ownSeat } from "./model.js";
import { button, fill, part, pointsText } from "./parts.js";

/** @import { Socket } from "../socket.js" */
/** @import { Kind, Outcome } from "./kinds/kind.js" */
/** @import { Seat, State } from "./model.js" */
/** @import { View } from "./room.js" */

export class Hall {
  #kind;
  #socket;
  #redraw;
  /** @type {HTMLInputElement} */ #nickname = find(part("nickname-form"), "input");
  /** @type {"watching" | "naming" | "named" | null} What the visitor has chosen. */
  #choice = null;
  #isShuffling = false;
  #ownName = "";

  /** @param {Kind} kind @param {Socket} socket @param {() => void} redraw */
  constructor(kind, socket, redraw) {
    this.#kind = kind;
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
    part("nickname-form").addEventListener("submit", (event) => {
      event.preventDefault();
      if (this.#nickname.value === this.#ownName) return this.#choose(null);
      if (this.#choice) this.#choice = "named";
      this.#send({ type: "join", name: this.#nickname.value });
    });
    socket.on("error", ({ code, message }) =>
      this.#complain(code === "bad_name" ? "nickname-problem" : "problem", message),
    );
    socket.on("close", () => {
      this.#isShuffling = false;
    });
  }

  /** Says whether to ask for a nickname. @param {State} state */
  asksForNickname(state) {
    if (!state.you || state.you.obstacle || document.body.dataset.player) return false;
    const seat = ownSeat(state);
    if (!seat) return this.#choice !== "watching";
    if (isRunning(state) || (this.#choice === "named" && seat.name !== this.#ownName)) this.#choice = null;
    return this.#choice === "naming" || this.#choice === "named";
  }

  /** @param {View} view */
  focus(view) {
    (view === "nickname" ? this.#nickname : part("title")).focus({ preventScroll: true });
  }

  /** @param {State} state @param {View} view @param {Outcome | null} outcome If the podium is in view. */
  show(state, view, outcome) {
    const seat = ownSeat(state);
    this.#ownName = seat?.name ?? "";
    if (isRunning(state)) this.#isShuffling = false;
    if (view === "table" || view === "watch") setText(part("problem"), "");

    const [eyebrow, title] = this.#headings(state, view, outcome);
    setText(part("eyebrow"), eyebrow);
    setText(part("title"), title);
    part("obstacle").hidden = !state.you?.obstacle;
    setText(part("obstacle"), `${state.you?.obstacle?.message ?? ""} ${gettext("You can still watch.")}`);
    part("nickname-form").hidden = view !== "nickname";
    part("nickname-others").hidden = Boolean(seat);
    setText(
      part("nickname-button"),
      seat ? pgettext("verb, a button", "Save") : pgettext("verb, a button", "Join"),
    );
    this.#showButtons(state, seat, view);

    const listed = this.#kind.seatsListed(state, view);
    const chips = listed.map((each) => ({ ...each, note: noteOn(each, state), own: each === seat }));
    fill(part("seats"), chips, drawSeat);
  }

  /** @param {State} state @param {number} now */
  tick(state, now) {
    const isOffline = this.#socket.state === "offline";
    const status = isOffline ? gettext("Offline. Trying to reconnect…") : this.#kind.status(state, now);
    setText(part("status"), status);
  }

  /** @param {State} state @param {View} view @param {Outcome | null} outcome */
  #headings(state, view, outcome) {
    if (outcome) return [outcome.eyebrow, outcome.headline];
    if (view !== "nickname") return this.#kind.lobbyHeadings(state);
    return [playersHere(state), ownSeat(state) ? gettext("Change your nickname") : gettext("Join the race")];
  }

  /** @param {State} state @param {Seat | undefined} seat @param {View} view */
  #showButtons(state, seat, view) {
    const { ready, begin, requeue, main } = this.#kind.offers(state, view);
    offer("ready", ready && seat?.ready ? gettext("Ready ✓") : ready, seat?.ready);
    offer("begin", begin && this.#isShuffling ? gettext("Shuffling…") : begin, this.#isShuffling);
    offer("join", state.you && !seat && !state.you.obstacle && gettext("Take a seat"));
    button("ready").classList.toggle("primary", main === "ready" && !seat?.ready);
    button("begin").classList.toggle("primary", main === "begin");
    button("join").classList.toggle("primary", main !== "requeue");
    for (const again of document.querySelectorAll('[data-do="again"]')) {
      setText(again, seat?.ready ? gettext("You are in the next round ✓") : gettext("Race again"));
      setAttribute(again, "aria-disabled", seat?.ready ? "true" : null);
      setAttribute(again, "hidden", !seat);
    }
    for (const form of document.querySelectorAll('[data-room="requeue"]')) {
      setAttribute(form, "hidden", !requeue);
      setText(find(form, "button"), requeue ?? "");
      find(form, "button").classList.toggle("primary", main === "requeue");
      /** @type {HTMLInputElement} */ (find(form, "[name=nickname]")).value = this.#ownName;
    }
  }

  /** @param {object} message */
  #send(message, isShuffling = false) {
    this.#isShuffling = this.#socket.send(message) && isShuffling;
    for (const name of ["problem", "nickname-problem"]) setText(part(name), "");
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
    if (where === "nickname-problem") setAttribute(this.#nickname, "aria-invalid", "true");
    this.#redraw();
  }
}

/** Shows a button if it has a label. @param {string} action @param {unknown} label @param {boolean} [isSpent] */
function offer(action, label, isSpent) {
  button(action).hidden = !label;
  if (label) setText(button(action), String(label));
  setAttribute(button(action), "aria-disabled", isSpent ? "true" : null);
}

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
