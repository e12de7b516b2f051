// Split times: every four cards, the gap to the player's own best at this deal, or else to a rival.

import { formatSeconds } from "../format.js";
import { Game, PYRAMID_SIZE } from "../rules.js";
import { read, write } from "../storage.js";

/** @typedef {{name: string, kind: string, time_ms: number, progress: [number, number][]}} Run */
/** @typedef {{gap: string, name: string | null}} Split The name is null where the gap is to the player's own best. */

export const CARDS_A_SPLIT = 4;

/** Returns the times at which each further four cards had first gone. @param {[ms: number, left: number][]} progress */
export function splitsOf(progress) {
  /** @type {number[]} */
  const reached = [];
  for (const [at, left] of progress)
    if (PYRAMID_SIZE - left >= (reached.length + 1) * CARDS_A_SPLIT) reached.push(at);
  return reached;
}

/** @param {Pick<import("../shelf.js").Attempt, "cards" | "passes" | "log" | "times">} attempt @returns {[number, number][]} */
export function progressOf({ cards, passes, log, times }) {
  let game = Game.fromCards(cards, passes);
  return log.map((move, index) => {
    game = game.play(move);
    return [times[index], game.position.left];
  });
}

/** Formats a gap, such as `−2.4 s`. The sign says who is ahead, so it needs no colour. @param {number} ms */
export const formatGap = (ms) => formatSeconds(Math.abs(ms), ms < 0 ? "−" : "+");

export class Splits {
  /** @type {() => Run[]} The recordings that the page is racing. */ rivals = () => [];
  /** @type {number | null} How much faster than their best the player's latest win was, if it was. */ gain =
    null;
  #session;
  #name;
  #reckoned = "";
  /** @type {Split | null} */ #latest = null;

  /** @param {import("../session/session.js").Session} session @param {string} owner */
  constructor(session, owner) {
    this.#session = session;
    this.#name = `best:${owner}`;
    session.on("ended", (result) => this.#keepIfBest(result));
  }

  /**
   * The latest split's gap. It is worked out on demand, and only when the game has changed, so that no tap
   * waits for it.
   */
  get latest() {
    const { attempt, game } = this.#session;
    const state = `${attempt?.token} ${game?.position.left}`;
    if (state === this.#reckoned) return this.#latest;
    const own = attempt ? splitsOf(progressOf(attempt)) : [];
    const [index, at] = [own.length - 1, own.at(-1)];
    const against = at === undefined ? undefined : (this.#best() ?? this.#chased(index, at));
    this.#reckoned = state;
    this.#latest =
      against && at !== undefined ? { gap: formatGap(at - against.splits[index]), name: against.name } : null;
    return this.#latest;
  }

  /** Returns the player's best splits at this deal. This browser keeps them only for the deal that they last won. */
  #best() {
    const { attempt } = this.#session;
    const kept = read(this.#name);
    const bests = this.rivals().flatMap(({ kind, progress }) => (kind === "you" ? [splitsOf(progress)] : []));
    const isOwnRun = kept.token === attempt?.token;
    if (kept.deal === attempt?.deal && kept.passes === attempt?.passes && kept.splits?.length)
      bests.push(...(isOwnRun ? (kept.earlier ? [kept.earlier] : []) : [kept.splits]));
    const [splits] = bests.sort((a, b) => Number(a.at(-1)) - Number(b.at(-1)));
    return splits && { name: null, splits };
  }

  /**
   * Returns the run to compare with: a challenger, or else whoever was next ahead at this split, or else the
   * nearest behind.
   * @param {number} index @param {number} at
   */
  #chased(index, at) {
    const runs = this.rivals().map(({ name, kind, progress }) => ({
      name,
      kind,
      splits: splitsOf(progress),
    }));
    runs.sort((a, b) => a.splits[index] - b.splits[index]);
    return (
      runs.find(({ kind }) => kind === "challenger") ??
      runs.findLast(({ splits }) => splits[index] < at) ??
      runs[0]
    );
  }

  /** @param {import("../session/session.js").Result} result */
  #keepIfBest({ status, time_ms: timeMs }) {
    const { attempt } = this.#session;
    this.gain = null;
    if (!attempt || status !== "won" || attempt.assisted) return;
    const earlier = this.#best()?.splits;
    if (earlier && Number(earlier.at(-1)) <= timeMs) return;
    this.gain = earlier ? Number(earlier.at(-1)) - timeMs : null;
    const { token, deal, passes } = attempt;
    write(this.#name, {
      token,
      deal,
      passes,
      earlier,
      splits: splitsOf(progressOf(attempt)).with(-1, timeMs),
    });
  }
}
