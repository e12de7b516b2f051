// One attempt as the browser knows it. The browser predicts each move, and the server decides.
// A `local` attempt is the exception: the server only follows it, when it can, to give hints.

import { Emitter } from "./emitter.js";
import { Game } from "./rules.js";
import { backoff } from "./socket.js";
import { watch } from "./storage.js";

/** @import { Move } from "./rules.js" */
/** @import { Socket } from "./socket.js" */
/** @import { Attempt, Shelf } from "./shelf.js" */
/** @typedef {(attempt: Attempt | null) => object | null} Opening The message that asks for the game. */
/**
 * @typedef {object} Result What the server says of an ended attempt. A loss has only a status.
 * @property {"won" | "lost"} status
 * @property {number} time_ms
 * @property {number} moves
 * @property {boolean} ranked
 * @property {number | null} rank
 * @property {number | null} best_ms
 * @property {string | null} unranked
 * @property {number | null} [would_rank]
 * @property {string | null} [would_be_unranked]
 * @property {string} [challenge] The code for a link that races this win.
 * @property {string} [receipt] A guest's, for a loss too.
 */

// A long resend stays inside the server's limit of 30 messages a second, with its burst of 200.
const FIRST_BATCH = 100;
const LATER_BATCH = 25;
const BATCH_EVERY_MS = 1000;

/**
 * Emits `game` (the server, or storage, supplied the position), `move` (move, position before), `hint` (reply),
 * `ended` (result), `refused` (error), `delayed` (error; it will ask again), and `change` after anything at all.
 */
export class Session extends Emitter {
  /** @type {Attempt | null} */ attempt = null;
  /** @type {Game | null} With the moves that the server has yet to ack. */ game = null;
  /** @type {Result | null} */ result = null;
  takenOver = false;
  /** Whether the server has this attempt in hand on the present link. */
  inStep = false;

  #shelf;
  /** @type {number | "guest" | undefined} */ #owner;
  /** @type {Opening} */ #opening = () => null;
  #acked = 0;
  #sent = 0;
  #overruled = false;
  #givingUp = false;
  /** Whether the opening has changed since it was last sent. */ #isOutdated = false;
  #failures = 0;
  /** @type {number | undefined} */ #pause;
  /** @type {number | undefined} */ #retry;

  /** @param {Socket} socket @param {Shelf} shelf Keeps the attempt over a reload. */
  constructor(socket, shelf) {
    super();
    this.socket = socket;
    this.#shelf = shelf;
    /** @type {Record<string, (message: any) => void>} */
    const handlers = {
      open: () => this.#ask(),
      close: () => this.#fallOutOfStep(),
      game: (message) => this.#onGame(message),
      ack: (message) => this.#onAck(message),
      hint: (message) => this.#onHint(message),
      error: (message) => this.#onError(message),
    };
    for (const [type, handle] of Object.entries(handlers)) {
      socket.on(type, (message) => {
        handle(message);
        this.emit("change");
      });
    }
    // The server cannot tell that two guest sockets are one player, but storage can.
    watch((name, removed) => {
      if (removed || this.result || !this.attempt || !this.#shelf.holds(name, this.attempt)) return;
      this.#yield();
      this.emit("change");
    });
  }

  /** Whether the player may move. They may while offline. */
  get playable() {
    const isHeldUp = this.takenOver || this.#givingUp || this.isPaused;
    return Boolean(this.game?.position.pyramid) && !this.result && !isHeldUp;
  }

  get isPaused() {
    return this.attempt?.local?.pausedAtMs !== undefined && !this.result;
  }

  /** How many moves the server is not known to have. */
  get unsaved() {
    const isOwed = !this.result && !this.takenOver && !this.attempt?.local;
    return this.game && isOwed ? this.game.log.length - this.#acked : 0;
  }

  get elapsedMs() {
    const { attempt, result } = this;
    if (!attempt) return 0;
    if (result?.status === "won") return result.time_ms;
    if (result || !this.game?.position.pyramid) return attempt.times.at(-1) ?? 0;
    const now = attempt.local ? Date.now() : this.socket.now();
    return attempt.local?.pausedAtMs ?? Math.max(0, Math.round(now - attempt.startedAt));
  }

  /**
   * Asks for a game, now and after every reconnect.
   * @param {Opening} opening
   * @param {Attempt | null} saved An attempt to carry on with. It is drawn without waiting for the server.
   * @param {{shelf?: Shelf, owner?: number | "guest"}} whose
   */
  open(opening, saved = null, { shelf = this.#shelf, owner = this.#owner } = {}) {
    [this.#shelf, this.#owner] = [shelf, owner];
    this.#opening = opening;
    this.attempt = saved;
    this.game = saved && Game.fromCards(saved.cards, saved.passes).replay(saved.log);
    this.result = null;
    this.takenOver = false;
    this.#acked = 0;
    this.#ask();
    if (saved) this.emit("game");
    if (saved?.local) this.commit();
    this.emit("change");
  }

  /** For when the opening would now say something else. */
  askAgain() {
    if (this.inStep) this.#ask();
    else this.#isOutdated = true;
  }

  /** Takes the attempt back from another tab or device, with whatever was played there. */
  reclaim() {
    const { attempt } = this;
    const saved = attempt && this.#shelf.reload(attempt);
    // A guest's attempt that has left the shelf is over. Only the server knows that of a signed-in player's.
    this.open(this.#opening, saved ?? (attempt?.id ? attempt : null));
  }

  /** Shows the end that this attempt came to in another tab. @param {Attempt} attempt @param {Result} result */
  conclude(attempt, result) {
    if (this.result || attempt.token !== this.attempt?.token) return;
    this.game = Game.fromCards(attempt.cards, attempt.passes).replay(attempt.log);
    [this.attempt, this.result, this.takenOver] = [attempt, result, false];
    this.emit("game");
    this.emit("change");
  }

  /** Predicts a move, which `commit` then stores and sends. Throws IllegalMove. Does nothing unless `playable`. @param {Move} move */
  play(move) {
    if (!this.playable || !this.game || !this.attempt) return;
    const before = this.game.position;
    const times = [...this.attempt.times, Math.max(this.elapsedMs, this.attempt.times.at(-1) ?? 0)];
    this.game = this.game.play(move);
    this.attempt = { ...this.attempt, log: this.game.log, times };
    this.emit("move", move, before);
    this.emit("change");
  }

  commit() {
    if (!this.attempt || this.result || this.takenOver) return;
    if (this.attempt.local && !this.game?.position.left) return this.#endLocally();
    this.#shelf.save(this.attempt);
    this.#flush();
  }

  /** Says whether the server could be asked. */
  askForHint() {
    return this.#request({ type: "hint" });
  }

  /** Says whether the server could be told. `ended` follows. */
  giveUp() {
    if (this.attempt?.local) {
      this.#endLocally();
      return true;
    }
    this.#givingUp = this.#request({ type: "give_up" });
    return this.#givingUp;
  }

  /** @param {object} message */
  #request(message) {
    return this.inStep && this.#sent === this.game?.log.length && this.socket.send(message);
  }

  #ask() {
    this.#isOutdated = false;
    this.#fallOutOfStep();
    const message = !this.takenOver && !this.result && this.#opening(this.attempt);
    if (message) this.socket.send(message);
  }

  #fallOutOfStep() {
    this.inStep = this.#givingUp = false;
    clearTimeout(this.#retry);
  }

  #yield() {
    this.takenOver = true;
    this.#fallOutOfStep();
  }

  /** @param {Attempt} attempt */
  #keep(attempt) {
    this.attempt = attempt;
    this.#shelf.save(attempt);
  }

  #flush(batch = FIRST_BATCH) {
    if (!this.inStep || this.#pause !== undefined || !this.game) return;
    const { log } = this.game;
    for (const move of log.slice(this.#sent, this.#sent + batch)) {
      this.socket.send({ type: "move", seq: ++this.#sent, move });
    }
    if (this.#sent < log.length) this.#flushLater();
  }

  #flushLater() {
    this.#pause ??= setTimeout(() => {
      this.#pause = undefined;
      this.#flush(LATER_BATCH);
    }, BATCH_EVERY_MS);
  }

  /** @param {any} message */
  #onGame(message) {
    if (this.takenOver) return;
    if (this.attempt?.local) return this.#onFollowed(message);
    const { id, deal, daily, passes, cards, status, elapsed_ms: elapsed } = message;
    const own = this.attempt?.id === id && (id || this.attempt?.deal === deal) ? this.attempt : null;
    const ended = status === "won" || status === "lost";
    const isPrefix = message.log.every(
      (/** @type {Move} */ move, /** @type {number} */ n) => move === own?.log[n],
    );
    /** @type {Move[]} */
    const log = own && isPrefix && !ended && !this.#overruled ? own.log : message.log;
    const redraw = !own || log.join() !== own.log.join();
    if (redraw) this.game = Game.fromCards(cards, passes).replay(log);
    this.#keep({
      token: own?.token ?? Math.random().toString(36).slice(2),
      ...{ id, owner: this.#owner, deal, daily, passes, cards, log },
      times: log.map((_, n) => Math.min(own?.times[n] ?? elapsed, elapsed)),
      startedAt: own && ended ? own.startedAt : Math.round(this.socket.now() - elapsed),
      clock: message.clock ?? null,
      assisted: Boolean(message.assisted || own?.assisted),
    });
    if (!own) this.result = null;
    this.inStep = true;
    this.#acked = this.#sent = message.log.length;
    this.#overruled = false;
    this.#failures = 0;
    if (redraw) this.emit("game");
    if (ended) this.#end(message);
    else if (this.#isOutdated) this.#ask();
    else this.#flush();
  }

  /** Anything else answers a request from before the attempt became local. @param {any} message */
  #onFollowed({ id, deal, log }) {
    if (id || deal !== this.attempt?.deal || this.result) return;
    [this.inStep, this.#sent, this.#failures] = [true, log.length, 0];
    this.#flush();
  }

  #endLocally() {
    const { attempt, game } = this;
    if (!attempt || !game) return;
    const unranked = { ranked: false, rank: null, best_ms: null, unranked: "practice" };
    const figures = { time_ms: attempt.times.at(-1) ?? 0, moves: game.line.length };
    this.#fallOutOfStep();
    this.#end({ status: game.position.left ? "lost" : "won", ...figures, ...unranked });
    this.emit("change");
  }

  /** @param {any} ack */
  #onAck(ack) {
    if (!this.inStep || this.attempt?.local) return;
    this.#acked = Math.max(this.#acked, ack.seq);
    if (ack.status === "won") this.#end(ack);
  }

  /** @param {Result} result */
  #end(result) {
    if (this.attempt) this.#shelf.drop(this.attempt);
    if (this.result) return;
    this.result = result;
    this.emit("ended", result);
  }

  /** @param {any} hint */
  #onHint(hint) {
    if (!this.attempt || !this.playable) return;
    this.#keep({ ...this.attempt, assisted: true, clock: hint.clock ?? this.attempt.clock });
    if (hint.seq === this.attempt.log.length) this.emit("hint", hint);
  }

  /** @param {{code: string, message: string, seq?: number}} error */
  #onError(error) {
    const { code, seq } = error;
    this.#givingUp = false;
    if (code === "taken_over") {
      if (!this.result) this.#yield();
    } else if (code === "rate_limited" && seq) {
      this.#sent = Math.min(this.#sent, seq - 1);
      this.#flushLater();
    } else if (!this.inStep && (code === "rate_limited" || code === "unavailable")) {
      clearTimeout(this.#retry);
      this.#retry = setTimeout(() => this.#ask(), backoff(++this.#failures));
      this.emit("delayed", error);
    } else if (code !== "out_of_step") {
      // The `game` that follows a refused move holds the truth. After `out_of_step` it only shows what to resend.
      this.#overruled = this.inStep && code === "illegal_move";
      this.emit("refused", error);
    }
  }
}
