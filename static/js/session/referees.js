// Who decides a session's game: the server, or this browser.

import { newToken } from "../shelf.js";

/** @import { Session } from "./session.js" */

/** The browser predicts each move, and the server decides. */
export class RemoteReferee {
  isGivingUp = false;
  /** Whether the server has refused a move, so that its next `game` holds the truth. */
  hasOverruled = false;
  #session;
  #acked = 0;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
  }

  get unsaved() {
    return (this.#session.game?.log.length ?? 0) - this.#acked;
  }

  /** Does nothing, since the server's ack ends a game that is won. */
  afterMove() {}

  giveUp() {
    this.isGivingUp = this.#session.feed.request({ type: "give_up" });
    return this.isGivingUp;
  }

  /** @param {any} message */
  onGame(message) {
    const session = this.#session;
    const { id, deal, daily, passes, cards, status, elapsed_ms: elapsed } = message;
    const own = session.attempt?.id === id && (id || session.attempt?.deal === deal) ? session.attempt : null;
    const hasEnded = status === "won" || status === "lost";
    const isPrefix = message.log.every(
      (/** @type {string} */ move, /** @type {number} */ n) => move === own?.log[n],
    );
    const isLateWin = own && status === "lost" && !session.game?.position.left;
    if (isLateWin && session.onLateWin(own)) return;
    /** @type {string[]} */
    const log = own && isPrefix && !hasEnded && !this.hasOverruled ? own.log : message.log;
    [this.#acked, this.hasOverruled] = [message.log.length, false];
    session.feed.stepInAt(this.#acked);
    session.adopt({
      ...{ token: own?.token ?? newToken(), id, owner: session.owner, deal, daily, passes, cards, log },
      times: log.map((_, n) => Math.min(own?.times[n] ?? elapsed, elapsed)),
      startedAt: own && hasEnded ? own.startedAt : Math.round(session.socket.now() - elapsed),
      clock: message.clock ?? null,
      assisted: Boolean(message.assisted || own?.assisted),
    });
    if (hasEnded) session.end(message);
  }

  /** @param {any} ack */
  onAck(ack) {
    this.#acked = Math.max(this.#acked, ack.seq);
    if (ack.status === "won") this.#session.end(ack);
  }
}

/** The browser keeps the time and gives the result. The server only follows, when it can, to give hints. */
export class LocalReferee {
  isGivingUp = false;
  hasOverruled = false;
  unsaved = 0;
  #session;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
  }

  afterMove() {
    if (!this.#session.game?.position.left) this.giveUp();
  }

  /** Ends the game where it stands. */
  giveUp() {
    const { attempt, game, feed } = this.#session;
    if (!attempt || !game) return false;
    feed.inStep = false;
    this.#session.end({
      status: game.position.left ? "lost" : "won",
      ...{ time_ms: attempt.times.at(-1) ?? 0, moves: game.line.length },
      ...{ ranked: false, rank: null, best_ms: null, unranked: attempt.daily ? "local" : "practice" },
    });
    this.#session.emit("change");
    return true;
  }

  /**
   * Notes how many moves the server has of this game. Any other game answers a request from before this one
   * became local.
   * @param {any} message
   */
  onGame({ id, deal, log }) {
    const { attempt, result, feed } = this.#session;
    if (!id && deal === attempt?.deal && !result) feed.stepInAt(log.length);
  }

  onAck() {}
}
