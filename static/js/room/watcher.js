// Another racer's board, live, for those who are not racing.

import { Board } from "../board/board.js";
import { setText } from "../dom.js";
import { formatTime } from "../format.js";
import { gettext, ngettext } from "../language.js";
import { shownName } from "../names.js";
import { Game } from "../rules.js";
import { loadOptions } from "../storage.js";
import { stillRacing } from "./model.js";
import { part, timeLeft } from "./parts.js";

/** @import { Socket } from "../socket.js" */
/** @import { Standing, State } from "./model.js" */

// Boards come twice a second, so the moves of one are spread over less than that.
const CATCH_UP_MS = 400;
const MOST_MOVES_SHOWN = 5;

export class Watcher {
  /** @type {number | null} The seat whose board is shown. */ seat = null;
  #kind;
  #socket;
  #redraw;
  #board = new Board(part("watch-board"), { label: gettext("The racer’s board"), look: loadOptions() });
  #isWanted = false;
  /** @type {number | undefined} */ #round;
  /** @type {number | null} The seat that the server has been asked for. */ #asked = null;
  /** @type {Game | null} */ #game = null;
  /** @type {number | undefined} */ #timer;

  /** @param {import("./kinds/kind.js").Kind} kind @param {Socket} socket @param {() => void} redraw */
  constructor(kind, socket, redraw) {
    this.#kind = kind;
    this.#socket = socket;
    this.#redraw = redraw;
    socket.on("board", (board) => board.seat !== null && board.seat === this.seat && this.#onBoard(board));
    socket.on("close", () => {
      this.#asked = null;
    });
  }

  /** @param {number | null} seat Null for whoever leads. */
  choose(seat) {
    this.#isWanted = true;
    this.#turnTo(seat);
    this.#redraw();
  }

  /** Says whether a racer who has finished has asked to watch. @param {State} state */
  isWanted(state) {
    return this.#isWanted && this.#round === state.round?.id;
  }

  /** @param {State} state @param {Standing[]} standings @param {boolean} isInView */
  show(state, standings, isInView) {
    if (state.round?.id !== this.#round) {
      [this.#round, this.#isWanted, this.#asked] = [state.round?.id, false, null];
      this.#turnTo(null);
    }
    if (!isInView) return;
    const racing = stillRacing(state).map(({ seat }) => seat);
    this.seat ??= standings.find(([seat]) => racing.includes(seat))?.[0] ?? racing[0] ?? null;
    const racer = state.racers.find(({ seat }) => seat === this.seat);
    if (!racer) return this.#turnTo(null);
    if (this.#asked !== this.seat && this.#socket.send({ type: "watch", seat: this.seat }))
      this.#asked = this.seat;
    const left = standings.find(([seat]) => seat === this.seat)?.[2] ?? 28;
    const news = {
      playing: ngettext("%(count)s card left.", "%(count)s cards left.", left),
      won: gettext("Cleared in %(time)s.", { time: formatTime(racer.time_ms ?? 0) }),
      lost: ngettext(
        "Stopped with %(count)s card left.",
        "Stopped with %(count)s cards left.",
        racer.left ?? 0,
      ),
    };
    const advice = this.#kind.watchersNote(state) || state.you?.obstacle?.message;
    setText(part("watched"), shownName(racer.name));
    const tip = state.racers.length > 1 ? gettext("Pick any racer to watch them.") : "";
    setText(part("watch-note"), `${news[racer.status]} ${advice ?? tip}`);
  }

  /** @param {State} state @param {number} now */
  tick({ round }, now) {
    if (round)
      setText(
        part("watch-clock"),
        this.#socket.state === "offline" ? gettext("Offline") : timeLeft(round, now),
      );
  }

  /** @param {number | null} seat */
  #turnTo(seat) {
    if (seat === this.seat && seat !== null) return;
    clearTimeout(this.#timer);
    this.seat = seat;
    this.#game = null;
    if (seat === null) this.#board.show(null);
  }

  /** @param {{cards?: string[], passes: number, log: string[]}} board */
  #onBoard({ cards, passes, log }) {
    clearTimeout(this.#timer);
    if (!cards) return this.#board.show(null);
    const behind = log.length - (this.#game?.log.length ?? 0);
    if (this.#game && behind > 0 && behind <= MOST_MOVES_SHOWN) this.#step(log, CATCH_UP_MS / behind);
    else this.#draw(Game.fromCards(cards, passes).replay(log), false);
  }

  /** @param {string[]} log @param {number} pause */
  #step(log, pause) {
    if (!this.#game || this.#game.log.length >= log.length) return;
    this.#draw(this.#game.play(log[this.#game.log.length]), true);
    this.#timer = setTimeout(() => this.#step(log, pause), pause);
  }

  /** @param {Game} game @param {boolean} animate */
  #draw(game, animate) {
    this.#game = game;
    this.#board.show(game.position, { animate });
    if (!game.position.left) this.#board.celebrate();
  }
}
