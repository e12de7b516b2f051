// The visitor's own game: the countdown, the table, and the wait for the others.

import { find, setAttribute, setText } from "../dom.js";
import { cardsLeft, formatTime, ordinal, placeOf } from "../format.js";
import { gettext, ngettext, pgettext } from "../language.js";
import { Session } from "../session/session.js";
import { Shelf } from "../shelf.js";
import { loadOptions } from "../storage.js";
import { playSound } from "../table/sound.js";
import { Table } from "../table/table.js";
import { isRunning, ownRacer, ownSeat, stillRacing } from "./model.js";
import { button, part, timeLeft } from "./parts.js";
import { followProof } from "./proof.js";

/** @import { Socket } from "../socket.js" */
/** @import { Kind } from "./kinds/kind.js" */
/** @import { Standing, State } from "./model.js" */

const CELEBRATION_MS = 2000;
const HURRY_MS = 20_000;
const TIME_IS_UP = { text: gettext("Time is up, and you are offline. Only saved moves count.") };

export class Player {
  /** Whether a win is being shown, which the podium waits for. */
  isCelebrating = false;
  #kind;
  #root;
  /** Whether the table is laid for a round whose cards it is too early to ask for. */ #isEarly = false;
  #isInView = false;
  #cupPlace = "";
  #standing = 0;
  #session;
  #shelf = new Shelf("room", "id");
  /** @type {State | null} */ #state = null;
  /** @type {number | undefined} The round whose game the session has been pointed at. */ #round;
  /** @type {number | null | undefined} The visitor's attempt in it. */ #attempt;
  /** How long the log was in this browser. */ #played = 0;

  /** @param {Kind} kind @param {HTMLElement} root @param {Socket} socket @param {() => void} redraw */
  constructor(kind, root, socket, redraw) {
    const session = new Session(socket, this.#shelf);
    this.#kind = kind;
    this.#root = find(root, ".table");
    this.#session = session;
    this.table = new Table(this.#root, session, {
      actions: { "give-up": () => this.#giveUp(), "play-here": () => this.#open() },
      stuckOffers: () => [{ label: gettext("Give up"), run: () => this.#giveUp() }],
    });
    if (root.dataset.waitingDay) followProof(session, root.dataset.waitingDay);
    session.on("game", redraw);
    session.on("change", () => {
      if (session.playable) this.#played = session.game?.log.length ?? 0;
    });
    session.on("ended", () => {
      const unsent = this.#played - (session.game?.log.length ?? 0);
      const late = ngettext(
        "%(count)s move did not reach the server before your race ended, and did not count.",
        "%(count)s moves did not reach the server before your race ended, and did not count.",
        unsent,
      );
      if (unsent > 0) setText(part("unsent"), late);
      // The cap can come while the player is being asked whether to give up.
      /** @type {HTMLDialogElement} */ (find(this.#root, '[data-dialog="question"]')).close();
      redraw();
    });
    session.on("move", () => {
      this.#played = session.game?.log.length ?? 0;
      if (session.game?.position.left) return;
      this.isCelebrating = true;
      setTimeout(() => {
        this.isCelebrating = false;
        redraw();
      }, CELEBRATION_MS);
    });
    document.addEventListener("visibilitychange", () => this.#state && this.follow(this.#state));
  }

  /** Asks for each new round's game. @param {State} state */
  follow(state) {
    const before = this.#state;
    this.#state = state;
    const wasDealtIn = before && before.round?.id === state.round?.id && ownRacer(before);
    if (wasDealtIn && ownSeat(state) && !ownRacer(state)) setText(part("unsent"), this.#kind.costOfMissing);
    // Of a player's several tabs, the one that they are using gets the cards.
    const isInUse = !document.hidden && (document.hasFocus() || !this.#session.takenOver);
    const own = ownRacer(state);
    const isNew =
      state.round?.id !== this.#round || (own?.status === "playing" && own.attempt !== this.#attempt);
    const isDue = this.#isEarly && this.#kind.mayAskForCards(state, this.#session.socket.now());
    if (isRunning(state) && (isNew || isDue) && isInUse) this.#open();
  }

  /**
   * Says whether the player is in this round. A watcher is not, nor is someone who left it and has come back.
   * @param {State} state
   */
  isIn(state) {
    const own = ownRacer(state);
    return Boolean(own && (own.status === "playing" || own.attempt === this.#attempt));
  }

  /** @param {State} state @param {Standing[]} standings @param {boolean} isInView */
  show(state, standings, isInView) {
    this.#isInView = isInView;
    const { game, result } = this.#session;
    if (!state.round) return;
    const inCup =
      state.cup_place?.round === state.round.number && state.phase === "racing" && state.cup_place;
    this.#cupPlace = inCup ? placeOf(inCup.place, inCup.of) : "";
    setText(part("round-name"), this.#kind.roundTitle(state.round));
    setText(
      part("countdown-title"),
      ownRacer(state)?.status === "playing" ? gettext("Get ready") : gettext("The race starts in"),
    );
    const standing = standings.find(([seat]) => seat === state.you?.seat)?.[1] ?? 0;
    if (this.#session.playable && standing && standing < this.#standing && loadOptions().sound)
      playSound("overtake");
    this.#standing = standing;
    const hasCards = game && this.#round === state.round.id;
    this.table.cover(!hasCards ? "countdown" : result ? "done" : null);
    if (!game || !result) return;
    const hasWon = result.status === "won";
    const place = standings.find(
      ([seat, , left]) => seat === state.you?.seat && left === game.position.left,
    )?.[1];
    const others = stillRacing(state).filter(({ seat }) => seat !== state.you?.seat).length;
    setAttribute(part("done"), "data-outcome", result.status);
    setText(part("done-title"), hasWon ? gettext("Cleared!") : gettext("Your race is over"));
    setText(part("done-figure"), hasWon ? formatTime(result.time_ms) : cardsLeft(game.position.left));
    const notes = [
      inCup && gettext("%(place)s of %(total)s in the cup", { place: ordinal(inCup.place), total: inCup.of }),
      !inCup && place && placeNote(ordinal(place), hasWon || !others),
      others && othersNote(others, Boolean(state.ends_at)),
      inCup && !others && gettext("Waiting for the other groups"),
    ];
    setText(part("done-note"), notes.filter(Boolean).join(" · "));
    button("watch").hidden = !others;
  }

  /** @param {State} state @param {number} now */
  tick(state, now) {
    const { round, phase } = state;
    if (!round) return;
    if (this.#isEarly) this.follow(state);
    setText(part("time-left"), [timeLeft(round, now), this.#cupPlace].filter(Boolean).join(" · "));
    setAttribute(part("time-left"), "data-hurry", phase === "racing" && round.cap_at - now < HURRY_MS);
    const isCutOff = now > round.cap_at && this.#session.playable && this.#session.socket.state !== "online";
    this.table.notices.warn(isCutOff ? TIME_IS_UP : null);
    const seconds = Math.ceil((round.starts_at - now) / 1000);
    const count = seconds > 0 ? String(seconds) : pgettext("the end of a countdown", "Go");
    if (part("count").textContent === count) return;
    // Each number is a new element, so that its animation starts again.
    part("count").replaceChildren(Object.assign(document.createElement("span"), { textContent: count }));
    if (phase === "countdown" && this.#isInView && loadOptions().sound)
      playSound(seconds > 0 ? "count" : "go");
  }

  #open() {
    const round = this.#state?.round;
    if (!this.#state || !round) return;
    const attempt = ownRacer(this.#state)?.attempt;
    [this.#round, this.#attempt, this.#played] = [round.id, attempt, 0];
    const asks = this.#kind.mayAskForCards(this.#state, this.#session.socket.now());
    this.#isEarly = !asks;
    if (attempt) setText(part("unsent"), "");
    this.table.board.show(null);
    this.table.notices.stand(null);
    setText(find(this.#root, '[data-part="left"]'), "28");
    setText(find(this.#root, '[data-part="pass"]'), `1/${round.passes}`);
    this.#session.open(
      () => (attempt && asks ? { type: "start" } : null),
      attempt ? this.#shelf.load(attempt, round.passes) : null,
    );
  }

  async #giveUp() {
    const round = this.#round;
    const text = gettext("You will be ranked by the cards that you have left.");
    if (!(await this.table.ask({ title: gettext("Give up this round?"), text, yes: gettext("Give up") })))
      return;
    if (round === this.#round && this.#session.playable && !this.#session.giveUp()) {
      this.table.notices.say(gettext("You are offline. Try again in a moment."));
    }
  }
}

/** @param {string} place An ordinal. @param {boolean} isFinal */
const placeNote = (place, isFinal) =>
  isFinal ? gettext("%(place)s place", { place }) : gettext("%(place)s place for now", { place });

/** @param {number} count How many have not finished. @param {boolean} areAway */
const othersNote = (count, areAway) =>
  areAway
    ? ngettext(
        "%(count)s away, so the round ends in a moment",
        "%(count)s away, so the round ends in a moment",
        count,
      )
    : ngettext("%(count)s still racing", "%(count)s still racing", count);
