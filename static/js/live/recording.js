// The game that is on: the `show` messages, and where each of their runs stands at a moment.

import { Game, PYRAMID_SIZE } from "../rules.js";

/**
 * @typedef {object} Show The `show` message.
 * @property {number} reel Changes with each round or recording.
 * @property {"live" | "recording" | "computers"} kind
 * @property {number | null} round Its number, if this is a round of the cup.
 * @property {string | null} day The date, if these are a daily's best runs.
 * @property {number} zero_at When the server may send the round's first moment.
 * @property {string[] | null} cards
 * @property {number} length_ms The most that its clock will show.
 * @property {number} racing How many have not finished or given up.
 * @property {SentRun[]} runs The leaders, and then any others who are in `playing`.
 * @property {number} leaders How many of the runs are the leaders, at most.
 * @property {number[]} playing The best placed of those who have moves to come.
 * @property {[rank: number, name: string, left: number, timeMs: number][]} podium Empty until the cup is over.
 * @property {number | null} next_cup_at
 */
/** @typedef {[id: number, name: string, kind: string, rank: number, before: [left: number, ms: number], skipped: number, entries: [string, number][]]} SentRun */
/** @typedef {{id: number, key: string, name: string, kind: string, rank: number, total: number[], left: number, timeMs: number | null, position: import("../rules.js").Position | null}} Standing */

// Messages come two seconds apart, and each takes a moment to reach everyone.
const BUFFER_MS = 4000;

/**
 * Returns the runs in the order in which they deserve a board: the viewer's pick, those who are playing, and the rest.
 * @param {Standing[]} standings @param {number[]} playing @param {number | null} picked
 */
export function worthWatching(standings, playing, picked) {
  /** @param {Standing} run */
  const claim = ({ id, left }) => (id === picked ? 0 : left && playing.includes(id) ? 1 : 2);
  return standings.toSorted((a, b) => claim(a) - claim(b));
}

export class Showing {
  /** @type {Show | null} */ show = null;
  /** @type {Map<number, {sent: SentRun, entries: [string, number][], games: Game[]}>} */ #runs = new Map();

  /** @param {Show} show @param {number | null} followed The run to keep, though it is not a leader. */
  hear(show, followed) {
    if (show.reel !== this.show?.reel) this.#runs.clear();
    this.show = show;
    for (const id of this.#runs.keys())
      if (id !== followed && !show.runs.some((run) => run[0] === id)) this.#runs.delete(id);
    for (const run of show.runs) this.add(run);
  }

  /** @param {SentRun} sent */
  add(sent) {
    const [id, , , , , skipped, added] = sent;
    const known = this.#runs.get(id);
    const entries = [...(known?.entries.slice(0, skipped) ?? []), ...added];
    this.#runs.set(id, { sent, entries, games: known?.games ?? [] });
  }

  /** Returns the time on the racers' clocks. It is negative during the countdown. @param {number} now */
  clockAt(now) {
    return this.show ? now - this.show.zero_at - BUFFER_MS : 0;
  }

  /** Returns where each run stands at this time, the best first. @param {number} clockMs @returns {Standing[]} */
  standings(clockMs) {
    const cards = clockMs >= 0 && this.show?.cards;
    const rows = [...this.#runs.values()].map(({ sent: [id, name, kind, rank, before], entries, games }) => {
      const step = entries.findLastIndex(([, at]) => at <= clockMs) + 1;
      while (cards && games.length <= step)
        games.push(games.at(-1)?.play(entries[games.length - 1][0]) ?? Game.fromCards(cards, 3));
      const position = cards ? games[step].position : null;
      const left = position?.left ?? PYRAMID_SIZE;
      const timeMs = left ? null : entries[step - 1][1];
      const total = [before[0] + left, before[1] + (timeMs ?? 1e6)];
      return { id, key: String(id), name, kind, rank, total, left, timeMs, position };
    });
    return rows.sort((a, b) => a.total[0] - b.total[0] || a.total[1] - b.total[1] || a.rank - b.rank);
  }
}
