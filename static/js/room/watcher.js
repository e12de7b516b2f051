// Another racer's board, live, for those who are not racing.

import { Board } from "../board/board.js";
import { setText } from "../dom.js";
import { formatTime } from "../format.js";
import { gettext, ngettext } from "../language.js";
import { shownName } from "../names.js";
import { Playback } from "../playback.js";
import { Position } from "../rules.js";
import { loadOptions } from "../storage.js";
import { stillRacing } from "./model.js";
import { part, timeLeft } from "./parts.js";

/** @import { Socket } from "../socket.js" */
/** @import { Standing, State } from "./model.js" */

// Boards come twice a second, so the moves of one are spread over less than that.
const CATCH_UP_MS = 400;
const MOST_MOVES_SHOWN = 5;
const REFUSED = gettext("You are racing in this round, so the boards show once your game has ended.");

export class Watcher {
  /** @type {number | null} The seat whose board is shown. */ seat = null;
  #kind;
  #socket;
  #redraw;
  #board = new Board(part("watch-board"), { label: gettext("The racer’s board"), look: loadOptions() });
  #isWanted = false;
  /** @type {number | undefined} */ #round;
  /** @type {number | null} The seat that the server has been asked for. */ #asked = null;
  /** The seats that were still racing when it was asked. */ #askedAmong = "";
  #isRefused = false;
  /** @type {{start: Position, playback: Playback, shown?: Position} | null} */ #game = null;

  /** @param {import("./kinds/kind.js").Kind} kind @param {Socket} socket @param {() => void} redraw */
  constructor(kind, socket, redraw) {
    this.#kind = kind;
    this.#socket = socket;
    this.#redraw = redraw;
    socket.on("board", (board) => board.seat !== null && board.seat === this.seat && this.#onBoard(board));
    // A watch link does not say who this viewer is. Only a refusal shows that they are racing in another tab.
    socket.on("error", ({ code }) => {
      if (code !== "not_allowed" || this.#asked === null || this.#game) return;
      this.#isRefused = true;
      redraw();
    });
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
      [this.#round, this.#isWanted, this.#asked, this.#isRefused] = [state.round?.id, false, null, false];
      this.#turnTo(null);
    }
    if (!isInView) return;
    const racing = stillRacing(state).map(({ seat }) => seat);
    if (this.#isRefused && !racing.some((seat) => seat === this.seat)) this.seat = null;
    this.seat ??= standings.find(([seat]) => racing.includes(seat))?.[0] ?? racing[0] ?? null;
    const racer = state.racers.find(({ seat }) => seat === this.seat);
    if (!racer) return this.#turnTo(null);
    this.#ask(racing.join());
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
    setText(part("watch-note"), `${news[racer.status]} ${this.#isRefused ? REFUSED : (advice ?? tip)}`);
  }

  /** @param {State} state @param {number} now */
  tick({ round }, now) {
    this.#draw();
    if (round)
      setText(
        part("watch-clock"),
        this.#socket.state === "offline" ? gettext("Offline") : timeLeft(round, now),
      );
  }

  /** Asks for the chosen board. After a refusal it asks again whenever a game ends. @param {string} racing */
  #ask(racing) {
    const isDue = this.#asked !== this.seat || (this.#isRefused && racing !== this.#askedAmong);
    if (isDue && this.#socket.send({ type: "watch", seat: this.seat }))
      [this.#asked, this.#askedAmong] = [this.seat, racing];
  }

  /** @param {number | null} seat */
  #turnTo(seat) {
    if (seat === this.seat && seat !== null) return;
    this.seat = seat;
    this.#game = null;
    if (seat === null) this.#board.show(null);
  }

  /** @param {{cards?: string[], passes: number, log: string[]}} board */
  #onBoard({ cards, passes, log }) {
    if (this.#isRefused) {
      this.#isRefused = false;
      this.#redraw();
    }
    if (!cards) return this.#board.show(null);
    this.#game ??= { start: new Position(cards, passes), playback: new Playback() };
    const { playback, shown } = this.#game;
    const added = log.slice(playback.length);
    const pause = shown && added.length <= MOST_MOVES_SHOWN ? CATCH_UP_MS / added.length : 0;
    const now = performance.now();
    playback.add(added.map((move, index) => [move, now + index * pause]));
    this.#draw();
  }

  #draw() {
    if (!this.#game) return;
    const { start, playback, shown } = this.#game;
    const stepBefore = playback.step;
    playback.seekTime(performance.now());
    const position = playback.positionFrom(start);
    if (position === shown) return;
    this.#game.shown = position;
    this.#board.show(position, { animate: Boolean(shown) && playback.step - stepBefore <= MOST_MOVES_SHOWN });
    if (!position.left) this.#board.celebrate();
  }
}
