// The race that /live/ is showing: its `recording` messages, and where each of their runs stands at a moment.

import { Playback } from "../playback.js";
import { Position, PYRAMID_SIZE } from "../rules.js";

/**
 * @typedef {object} RecordingNews The `recording` message. A finished race comes whole, and a live one grows.
 * @property {"live" | "recording" | "computers"} kind
 * @property {number | null} round Its number, if this is a round of the cup.
 * @property {string | null} day The date, if these are a daily's best runs.
 * @property {number} zero_at When to show its first moment. No two recordings have the same.
 * @property {string[] | null} cards Null until shortly before that.
 * @property {number} length_ms The most that its clock will show.
 * @property {SentRun[]} runs In a live round, only the leaders and those who are in `playing`.
 * @property {number} racing How many in a live round have not finished or given up.
 * @property {number[]} playing The best placed of those whose moves are yet to be sent.
 * @property {[rank: number, name: string, left: number, timeMs: number][]} podium Empty until the cup is over.
 * @property {number | null} next_cup_at
 */
/** @typedef {[left: number, ms: number]} Total */
/** @typedef {[id: number, name: string, kind: string, place: number | null, before: Total, skipped: number, entries: [string, number][]]} SentRun */
/**
 * @typedef {object} Standing
 * @property {number} id
 * @property {string} name
 * @property {string} kind
 * @property {number | null} place
 * @property {Total} total Over the cup's rounds so far.
 * @property {number} left
 * @property {number | null} timeMs
 * @property {Position | null} position
 * @property {boolean} isPlaying
 */

export const LEADERS = 8;
const CAP_MS = 180_000;

// These two are twins of `cup_total` and `cup_places` in game/services/rooms/ranking.py.

/** @param {Total} before @param {number} left @param {number | null} timeMs @returns {Total} */
export const addRound = (before, left, timeMs) => [before[0] + left, before[1] + (timeMs ?? CAP_MS)];

/**
 * Sorts racers, the best first, and gives them their places. Those who have removed no card have none.
 * @template {{total: Total}} Racer @param {Racer[]} racers @param {number} rounds
 */
export function withPlaces(racers, rounds) {
  /** @param {Racer} a @param {Racer} b */
  const compare = (a, b) => a.total[0] - b.total[0] || a.total[1] - b.total[1];
  const order = racers.toSorted(compare);
  return order.map((racer) => {
    const hasRemovedACard = racer.total[0] < rounds * PYRAMID_SIZE;
    const ahead = order.findIndex((other) => compare(other, racer) === 0);
    return { ...racer, place: hasRemovedACard ? ahead + 1 : null };
  });
}

/**
 * Returns the runs in the order in which they deserve a board: the viewer's pick, those who are playing, and the rest.
 * @param {Standing[]} standings @param {number | null} picked
 */
export function worthWatching(standings, picked) {
  /** @param {Standing} run */
  const claim = ({ id, left, isPlaying }) => (id === picked ? 0 : left && isPlaying ? 1 : 2);
  return standings.toSorted((a, b) => claim(a) - claim(b));
}

export class Recording {
  news;
  /** @type {Map<number, {sent: SentRun, playback: Playback}>} */ #runs = new Map();

  /** @param {RecordingNews} news */
  constructor(news) {
    this.news = news;
  }

  /** @param {RecordingNews} news @param {number | null} followed The run to keep, though it is not a leader. */
  hear(news, followed) {
    this.news = news;
    for (const id of this.#runs.keys()) if (id !== followed && !this.#isSent(id)) this.#runs.delete(id);
    for (const run of news.runs) this.add(run);
  }

  /** @param {SentRun} sent */
  add(sent) {
    const [id, , , , , skipped, entries] = sent;
    const playback = this.#runs.get(id)?.playback ?? new Playback();
    playback.add(entries, skipped);
    this.#runs.set(id, { sent, playback });
  }

  /** Returns where each run stands at this time on the racers' clocks, the best first. @param {number} clockMs */
  standings(clockMs) {
    const runs = [...this.#runs.values()].map(({ sent, playback }) =>
      this.#standing(sent, playback, clockMs),
    );
    runs.sort((a, b) => a.id - b.id);
    const contenders = runs.filter(({ id }) => this.#isSent(id));
    const leaders = withPlaces(contenders, this.news.round ?? 1).slice(0, LEADERS);
    // Only the server knows how many are ahead of anyone else, so these keep the places that it sent.
    const others = runs.filter((run) => !leaders.some(({ id }) => id === run.id));
    return [...leaders, ...others];
  }

  /** @param {number} id */
  #isSent(id) {
    return this.news.runs.some((run) => run[0] === id);
  }

  /** @param {SentRun} sent @param {Playback} playback @param {number} clockMs @returns {Standing} */
  #standing([id, name, kind, place, before], playback, clockMs) {
    const { cards, playing } = this.news;
    playback.seekTime(clockMs);
    const position = cards && clockMs >= 0 ? playback.positionFrom(new Position(cards)) : null;
    const left = position?.left ?? PYRAMID_SIZE;
    const timeMs = left ? null : playback.lastMs;
    const isPlaying = !playback.isAtEnd || playing.includes(id);
    return {
      id,
      name,
      kind,
      place,
      total: addRound(before, left, timeMs),
      left,
      timeMs,
      position,
      isPlaying,
    };
  }
}
