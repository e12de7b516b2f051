// Games in progress, as the browser keeps them.

import { Game } from "./rules.js";
import { isCount, namesFrom, read, remove, unlessItThrows, write } from "./storage.js";

/**
 * @typedef {object} Attempt
 * @property {string} token Tells one attempt from another, even a visitor's.
 * @property {number | null} id
 * @property {number | "guest"} [owner] Who began it: a player, or a visitor.
 * @property {number | null} deal Null while it is secret, as in a room.
 * @property {string | null} daily
 * @property {number} passes
 * @property {string[]} cards
 * @property {string[]} log
 * @property {number[]} times When each entry was played, in ms from the start.
 * @property {number} startedAt By the server's clock.
 * @property {string | null} clock The server's signed note of a visitor's start.
 * @property {boolean} assisted
 * @property {Local} [local] Set once the browser keeps the time and gives the result.
 */
/**
 * @typedef {object} Local
 * @property {number | null} continues The server's attempt that it began as.
 * @property {number} [pausedAtMs]
 */

/** @param {string} name @returns {Attempt | null} */
export function readAttempt(name) {
  const { version, tab, ...attempt } = read(name);
  const { token, id, deal, passes, cards, log, times, startedAt } = attempt;
  const isSound = () =>
    typeof token === "string" &&
    [deal ?? id, startedAt, ...times].every(isCount) &&
    [deal, id].some((number) => name.endsWith(`:${number}:${passes}`)) &&
    [1, 3].includes(passes) &&
    /^([2-9ATJQK][cdhs] ){52}$/.test(`${cards.join(" ")} `) &&
    times.length === log.length &&
    Boolean(Game.fromCards(cards, passes).replay(log));
  return unlessItThrows(isSound, false) ? attempt : null;
}

/** @param {Attempt} attempt */
export const lastMoveAt = ({ startedAt, times }) => startedAt + (times.at(-1) ?? 0);

export const newToken = () => Math.random().toString(36).slice(2);

const TAB = newToken();

/** @param {Attempt} attempt */
export const isCleared = ({ cards, passes, log }) => !Game.fromCards(cards, passes).replay(log).position.left;

/** Returns the same game, for the browser to referee from here on. @param {Attempt} attempt @returns {Attempt} */
export const asLocal = (attempt) => ({
  ...{ ...attempt, id: null, clock: null },
  local: { continues: attempt.local?.continues ?? attempt.id },
});

/** One owner's games in progress: one for each number of passes and deal, or where deals are secret, attempt. */
export class Shelf {
  #start;
  #filedBy;

  /** @param {string} owner Any name. The games of one that starts with `guest` count in the records. @param {"deal" | "id"} filedBy */
  constructor(owner, filedBy = "deal") {
    this.#start = `game:${owner}:`;
    this.#filedBy = filedBy;
  }

  /** @param {number} number @param {number} passes */
  load(number, passes) {
    return readAttempt(`${this.#start}${number}:${passes}`);
  }

  /** Returns whatever is now stored under this attempt's name. @param {Attempt} attempt */
  reload(attempt) {
    return readAttempt(this.#nameOf(attempt));
  }

  /** Returns the saved games, the most recently played first. */
  all() {
    const attempts = namesFrom(this.#start).flatMap((name) => readAttempt(name) ?? []);
    return attempts.sort((a, b) => lastMoveAt(b) - lastMoveAt(a));
  }

  /** @param {Attempt} attempt */
  save(attempt) {
    write(this.#nameOf(attempt), { ...attempt, tab: TAB });
  }

  /** Says whether this tab wrote what is now stored under the attempt's name. @param {Attempt} attempt */
  isLastWriter(attempt) {
    return read(this.#nameOf(attempt)).tab === TAB;
  }

  /** @param {Attempt} attempt */
  drop(attempt) {
    remove(this.#nameOf(attempt));
  }

  /** @param {string} name An entry's. @param {Attempt} attempt */
  holds(name, attempt) {
    return name === this.#nameOf(attempt);
  }

  /** @param {Attempt} attempt */
  #nameOf(attempt) {
    return `${this.#start}${attempt[this.#filedBy]}:${attempt.passes}`;
  }
}
