// A cursor that moves along a game at the pace it was played: in a review, on /live/, and for a room's watchers.

import { Game } from "./rules.js";

/** @import { Move, Position } from "./rules.js" */

// A longer pause in the game is shortened to this.
const LONGEST_WAIT_MS = 5000;

export class Playback {
  /** How many entries have been played. */
  step = 0;
  /** The time on the player's clock. */
  ms = 0;
  /** The time of the start, and then of each entry. */ #times = [0];
  /** @type {Move[]} */ #log = [];
  /** @type {Game[]} The game at each step that has been asked for so far. */ #games = [];

  /**
   * Adds to the game's log, which may still be growing.
   * @param {[move: Move, ms: number][]} entries @param {number} skipped How many entries come before these.
   */
  add(entries, skipped = this.length) {
    this.#log.splice(skipped, Infinity, ...entries.map(([move]) => move));
    this.#times.splice(skipped + 1, Infinity, ...entries.map(([, ms]) => ms));
  }

  get lastMs() {
    return this.#times[this.length];
  }

  get length() {
    return this.#times.length - 1;
  }

  get isAtEnd() {
    return this.step === this.length;
  }

  /** @param {number} step */
  seek(step) {
    this.step = Math.max(0, Math.min(step, this.length));
    this.ms = this.#times[this.step];
  }

  /** Goes to a moment on the player's clock. @param {number} ms */
  seekTime(ms) {
    this.seek(this.#times.findLastIndex((at) => at <= ms));
    this.ms = ms;
  }

  /** Returns the position at the cursor. @param {Position} start */
  positionFrom(start) {
    const games = this.#games;
    games[0] ??= new Game([start]);
    while (games.length <= this.step) games.push(games[games.length - 1].play(this.#log[games.length - 1]));
    return games[this.step].position;
  }

  /** Plays on for this long. The clock hurries through a long pause. @param {number} ms */
  advance(ms) {
    let unspent = ms;
    while (!this.isAtEnd) {
      const next = this.#times[this.step + 1];
      const hurry = Math.max(1, (next - this.#times[this.step]) / LONGEST_WAIT_MS);
      const wait = (next - this.ms) / hurry;
      if (unspent < wait) {
        this.ms += unspent * hurry;
        return;
      }
      unspent -= wait;
      this.seek(this.step + 1);
    }
  }
}
