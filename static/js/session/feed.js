// Sends a game's moves to the server, in order, and within its limit of 30 messages a second (200 at once).

const FIRST_BATCH = 100;
const LATER_BATCH = 25;
const BATCH_EVERY_MS = 1000;

export class Feed {
  /** Whether the server has this game in hand on the present link. */
  inStep = false;
  #socket;
  #logOf;
  #sent = 0;
  /** @type {number | undefined} */ #pause;

  /** @param {import("../socket.js").Socket} socket @param {() => readonly string[]} logOf */
  constructor(socket, logOf) {
    this.#socket = socket;
    this.#logOf = logOf;
  }

  /** @param {number} count How many moves the server has. */
  stepInAt(count) {
    [this.inStep, this.#sent] = [true, count];
  }

  /** @param {number} seq The move that the server had no room for. */
  resendFrom(seq) {
    this.#sent = Math.min(this.#sent, seq - 1);
    this.#flushLater();
  }

  /** Sends a message about the latest position, if the server has that. Says whether it left. @param {object} message */
  request(message) {
    return this.inStep && this.#sent === this.#logOf().length && this.#socket.send(message);
  }

  flush(batch = FIRST_BATCH) {
    if (!this.inStep || this.#pause !== undefined) return;
    const log = this.#logOf();
    for (const move of log.slice(this.#sent, this.#sent + batch))
      this.#socket.send({ type: "move", seq: ++this.#sent, move });
    if (this.#sent < log.length) this.#flushLater();
  }

  #flushLater() {
    this.#pause ??= setTimeout(() => {
      this.#pause = undefined;
      this.flush(LATER_BATCH);
    }, BATCH_EVERY_MS);
  }
}
