// A cursor that moves along a recorded game at the pace it was played.

// A longer pause in the game is shortened to this.
const LONGEST_WAIT_MS = 5000;

export class Playback {
  /** How many entries have been played. */
  step = 0;
  /** The time on the player's clock. */
  ms = 0;
  #times;

  /** @param {number[]} times Each entry's milliseconds from the start. */
  constructor(times) {
    this.#times = [0, ...times];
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
