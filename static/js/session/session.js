// One attempt as the browser knows it. Its referee, remote or local, says how it ends.

import { Emitter } from "../emitter.js";
import { Game } from "../rules.js";
import { backoff } from "../socket.js";
import { watch } from "../storage.js";
import { Feed } from "./feed.js";
import { LocalReferee, RemoteReferee } from "./referees.js";

/** @import { Move } from "../rules.js" */
/** @import { Socket } from "../socket.js" */
/** @import { Attempt, Shelf } from "../shelf.js" */
/** @typedef {(attempt: Attempt | null) => object | null} Opening The message that asks for the game. */
/**
 * @typedef {object} Result What the server says of an ended attempt. A loss has no time, and only the places of its day.
 * @property {"won" | "lost"} status
 * @property {number} time_ms
 * @property {number} moves
 * @property {boolean} ranked
 * @property {number | null} rank
 * @property {number | null} best_ms
 * @property {string | null} unranked
 * @property {string | null} [would_be_unranked]
 * @property {[name: string, rank: number][]} [clubs]
 * @property {[name: string, rank: number, of: number][]} [club_places]
 * @property {import("../solo/own-day.js").DayStanding} [day]
 * @property {number | null} [earlier_best_ms]
 * @property {[place: number, of: number]} [place] In a room.
 * @property {string} [challenge] The code for a link that races this win.
 * @property {import("../solo/friends.js").Friends} [friends]
 * @property {string} [receipt] A visitor's, for a loss too.
 */

/**
 * One attempt as the browser knows it.
 * Emits `game` (the server, or storage, supplied the position), `move` (move, position before), `hint` (reply),
 * `ended` (result), `refused` (error), `delayed` (error; it will ask again), and `change` after anything at all.
 */
export class Session extends Emitter {
  /** @type {Attempt | null} */ attempt = null;
  /** @type {Game | null} With the moves that the server has yet to ack. */ game = null;
  /** @type {Result | null} */ result = null;
  takenOver = false;
  /** @type {Attempt["owner"]} Whose the next attempt is. */ owner;
  /** @type {(attempt: Attempt) => boolean} May take over a win that the server has already ended as a loss. */
  onLateWin = () => false;

  #shelf;
  /** @type {RemoteReferee | LocalReferee} */ #referee = new RemoteReferee(this);
  /** @type {Opening} */ #opening = () => null;
  /** Whether the opening has changed since it was last sent. */ #isOutdated = false;
  #failures = 0;
  /** @type {number | undefined} */ #retry;

  /** @param {Socket} socket @param {Shelf} shelf Keeps the attempt over a reload. */
  constructor(socket, shelf) {
    super();
    this.socket = socket;
    this.feed = new Feed(socket, () => this.game?.log ?? []);
    this.#shelf = shelf;
    /** @type {Record<string, (message: any) => void>} */
    const handlers = {
      open: () => this.#ask(),
      close: () => this.#fallOutOfStep(),
      game: (message) => this.#onGame(message),
      ack: (message) => this.inStep && this.#referee.onAck(message),
      hint: (message) => this.#onHint(message),
      error: (message) => this.#onError(message),
    };
    for (const [type, handle] of Object.entries(handlers)) {
      socket.on(type, (message) => {
        handle(message);
        this.emit("change");
      });
    }
    // The server cannot tell that two visitors' sockets are one person, but storage can.
    watch((name, removed) => {
      if (removed || this.result || !this.attempt || !this.#shelf.holds(name, this.attempt)) return;
      // When two tabs start at once, each hears of the other. The server, or the last write, picks one.
      if (this.attempt.id ? socket.state === "online" : this.#shelf.isLastWriter(this.attempt)) return;
      this.#yield();
      this.emit("change");
    });
  }

  get inStep() {
    return this.feed.inStep;
  }

  /** Whether the player may move. They may while offline. */
  get playable() {
    const isHeldUp = this.takenOver || this.#referee.isGivingUp || this.isPaused;
    return Boolean(this.game?.position.pyramid) && !this.result && !isHeldUp;
  }

  get isPaused() {
    return this.attempt?.local?.pausedAtMs !== undefined && !this.result;
  }

  /** How many moves the server is not known to have. */
  get unsaved() {
    return this.result || this.takenOver ? 0 : this.#referee.unsaved;
  }

  get elapsedMs() {
    const { attempt, result } = this;
    if (!attempt) return 0;
    if (result?.status === "won") return result.time_ms;
    if (result || !this.game?.position.pyramid) return attempt.times.at(-1) ?? 0;
    return attempt.local?.pausedAtMs ?? Math.max(0, Math.round(this.socket.now() - attempt.startedAt));
  }

  /**
   * Asks for a game, now and after every reconnect.
   * @param {Opening} opening
   * @param {Attempt | null} saved An attempt to carry on with. It is drawn without waiting for the server.
   * @param {{shelf?: Shelf, owner?: number | "guest"}} whose
   */
  open(opening, saved = null, { shelf = this.#shelf, owner = this.owner } = {}) {
    [this.#opening, this.#shelf, this.owner] = [opening, shelf, owner];
    this.#referee = saved?.local ? new LocalReferee(this) : new RemoteReferee(this);
    this.attempt = saved;
    this.game = saved && Game.fromCards(saved.cards, saved.passes).replay(saved.log);
    this.result = null;
    this.takenOver = false;
    this.#ask();
    if (saved) this.emit("game");
    if (saved?.local) this.commit();
    this.emit("change");
  }

  /** Asks for the game again, for when the opening message would now say something else. */
  askAgain() {
    if (this.inStep) this.#ask();
    else this.#isOutdated = true;
  }

  /** Takes the attempt back from another tab or device, with whatever was played there. */
  reclaim() {
    const { attempt } = this;
    const saved = attempt && this.#shelf.reload(attempt);
    // A visitor's attempt that has left the shelf is over. Only the server knows that of a player's.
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
    this.#shelf.save(this.attempt);
    this.#referee.afterMove();
    this.feed.flush();
  }

  /** Asks the server for a hint, and says whether the request was sent. */
  askForHint() {
    return this.feed.request({ type: "hint" });
  }

  /** Gives up the game, and says whether the referee could be told. `ended` follows. */
  giveUp() {
    return this.#referee.giveUp();
  }

  /** Makes this the current attempt, and saves it. The referee calls it. @param {Attempt} attempt */
  adopt(attempt) {
    const isNew = attempt.token !== this.attempt?.token;
    const hasChanged = isNew || attempt.log.join() !== this.attempt?.log.join();
    if (hasChanged) this.game = Game.fromCards(attempt.cards, attempt.passes).replay(attempt.log);
    if (isNew) this.result = null;
    this.attempt = attempt;
    this.#shelf.save(attempt);
    if (hasChanged) this.emit("game");
  }

  /** Ends the attempt with this result. The referee calls it. @param {Result} result */
  end(result) {
    if (this.attempt) this.#shelf.drop(this.attempt);
    if (this.result) return;
    this.result = result;
    this.emit("ended", result);
  }

  #ask() {
    this.#isOutdated = false;
    this.#fallOutOfStep();
    const message = !this.takenOver && !this.result && this.#opening(this.attempt);
    if (message) this.socket.send(message);
  }

  #fallOutOfStep() {
    this.feed.inStep = this.#referee.isGivingUp = false;
    clearTimeout(this.#retry);
  }

  #yield() {
    this.takenOver = true;
    this.#fallOutOfStep();
  }

  /** @param {any} message */
  #onGame(message) {
    if (this.takenOver) return;
    this.#failures = 0;
    this.#referee.onGame(message);
    if (this.#isOutdated && this.inStep && !this.result) this.#ask();
    else if (!this.result) this.feed.flush();
  }

  /** @param {any} hint */
  #onHint(hint) {
    if (!this.attempt || !this.playable) return;
    this.adopt({ ...this.attempt, assisted: true, clock: hint.clock ?? this.attempt.clock });
    if (hint.seq === this.attempt.log.length) this.emit("hint", hint);
  }

  /** @param {{code: string, message: string, seq?: number}} error */
  #onError(error) {
    const { code, seq } = error;
    this.#referee.isGivingUp = false;
    if (code === "taken_over") {
      if (!this.result) this.#yield();
    } else if (code === "rate_limited" && seq) {
      this.feed.resendFrom(seq);
    } else if (
      code === "not_stored" ||
      (!this.inStep && (code === "rate_limited" || code === "unavailable"))
    ) {
      this.#fallOutOfStep();
      this.#retry = setTimeout(() => this.#ask(), backoff(++this.#failures));
      this.emit("delayed", error);
    } else if (code !== "out_of_step") {
      // The `game` that follows a refused move holds the truth. After `out_of_step` it only shows what to resend.
      this.#referee.hasOverruled = this.inStep && code === "illegal_move";
      this.emit("refused", error);
    }
  }
}
