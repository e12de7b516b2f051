// Where the player stands on the page's day. The result, the Start card and the list of leaders all draw from it.

import { fetchJson } from "../dom.js";
import { Emitter } from "../emitter.js";
import { results } from "../records.js";

/** @import { Standings } from "../standings.js" */
/** @typedef {{rank: number, of: number, cleared: number, time_ms: number | null, left: number, moves: number}} Place */
/**
 * @typedef {object} DayStanding A result's `day`, as docs/protocol.md describes it.
 * @property {boolean} guest If so, the places are those that signing up would give.
 * @property {Place | null} first
 * @property {Place | null} best
 * @property {string | null} first_unranked
 * @property {{first: Place | null, best: Place | null, pace_ms: number | null} | null} waiting
 */

/**
 * Returns a visitor's first and best games at a daily. Only a game with a receipt could ever rank.
 * @param {string} date
 */
export function decidingGames(date) {
  const signed = results().filter(({ daily, receipt }) => daily === date && receipt);
  const [first] = signed.toSorted((a, b) => a.startedAt - b.startedAt);
  const wins = signed.filter(({ timeMs, assisted }) => timeMs !== null && !assisted);
  const [best] = wins.toSorted((a, b) => Number(a.timeMs) - Number(b.timeMs));
  return [...new Set([first, best])].flatMap((game) => game?.receipt ?? []);
}

/**
 * Asks the server where a visitor's games would stand, or those that it has stored for an embedded club's reader.
 * @param {string} date @param {string} [member] That reader's secret. @returns {Promise<DayStanding | null>}
 */
export async function fetchVisitorsStanding(date, member) {
  const [receipt, ...others] = decidingGames(date);
  const isStored = member && results().some((result) => result.daily === date && result.isStored);
  if (!receipt && !isStored) return null;
  const body = JSON.stringify(isStored ? { day: date, member } : { receipt, others });
  return (await fetchJson("/play/win", { method: "POST", credentials: "omit", body }))?.result?.day ?? null;
}

/**
 * Returns the places that the player would take, but that no leaderboard lists.
 * @param {DayStanding | null} standing
 */
export function unlistedPlaces(standing) {
  /** @param {"first" | "best"} board */
  function on(board) {
    const waiting = standing?.waiting?.[board];
    const place = waiting ?? (standing?.guest ? standing[board] : null);
    return place && { ...place, isWaiting: Boolean(waiting) };
  }
  return { first: on("first"), best: on("best") };
}

/**
 * Returns the rank that a result would take among these leaders, or 0 if it is somewhere below them.
 * @param {Place} place @param {Standings["best"]} leaders @param {number} total
 */
function rankAmong(place, leaders, total) {
  const behind = leaders.find(
    (row) =>
      ((row.left ?? 0) - place.left ||
        Number(row.time_ms) - Number(place.time_ms) ||
        Number(row.moves) - place.moves) > 0,
  );
  return behind?.rank ?? (leaders.length === total ? total + 1 : 0);
}

/** Returns the standing as it is in these later standings. @param {DayStanding} standing @param {Standings} standings */
export function movedOn(standing, standings) {
  const { you, tried, cleared, first_cleared: firstCleared } = standings;
  const moved = structuredClone(standing);
  const { guest, waiting } = moved;
  if (!guest && you?.first) {
    const { rank, time_ms: timeMs, left, moves } = you.first;
    moved.first = { rank, of: tried, cleared: firstCleared, time_ms: timeMs, left, moves };
    moved.first_unranked = null;
    if (waiting) waiting.first = null;
  }
  // A frame can be older than the latest result, so a slower time in it is ignored.
  if (!guest && you?.rank && Number(you.time_ms) <= (moved.best?.time_ms ?? Infinity)) {
    const { rank, time_ms: timeMs, moves } = you;
    moved.best = { rank, of: cleared, cleared, time_ms: timeMs, left: 0, moves: Number(moves) };
    if (waiting?.best && Number(timeMs) <= Number(waiting.best.time_ms)) waiting.best = null;
  }
  if (waiting && !waiting.first && !waiting.best) moved.waiting = null;

  for (const place of [guest && moved.first, waiting?.first]) {
    const rank = place && rankAmong(place, standings.first, tried);
    if (rank) Object.assign(place, { rank, of: tried + 1, cleared: firstCleared + Number(!place.left) });
  }
  const of = cleared + Number(guest || !moved.best);
  for (const place of [guest && moved.best, waiting?.best]) {
    const rank = place && rankAmong(place, standings.best, cleared);
    if (rank) Object.assign(place, { rank, of, cleared: of });
  }
  return moved;
}

/** Emits `change`. */
class OwnDay extends Emitter {
  /** @type {Map<string, DayStanding | null>} By date, since a game can outlast its day. */ #known =
    new Map();

  /** @param {string | null} date */
  standingOn(date) {
    return this.#known.get(date ?? "") ?? null;
  }

  /** @param {string} date @param {DayStanding | null} standing */
  learn(date, standing) {
    if (JSON.stringify(standing) === JSON.stringify(this.standingOn(date))) return;
    this.#known.set(date, standing);
    this.emit("change");
  }

  /** @param {Standings} standings */
  hear(standings) {
    const standing = this.standingOn(standings.date);
    if (standing) this.learn(standings.date, movedOn(standing, standings));
  }

  /** Reads the standing that the page came with, or else asks for a visitor's. @param {import("./solo.js").Page} page @param {string} [member] */
  async load({ daily, week }, member) {
    if (daily) this.learn(daily.date, week ? week.standing : await fetchVisitorsStanding(daily.date, member));
  }

  /** Learns from each game's result. @param {import("../session/session.js").Session} session */
  follow(session) {
    /** @type {unknown} */
    let latest;
    session.on("change", async () => {
      const { attempt, result } = session;
      if (result === latest) return;
      latest = result;
      if (!attempt?.daily || !result?.day) return;
      // The server took a visitor's game for their only one. If it was not, it has to be shown the others.
      const hasOthers =
        result.receipt && decidingGames(attempt.daily).some((each) => each !== result.receipt);
      this.learn(attempt.daily, hasOthers ? null : result.day);
      const standing = hasOthers && (await fetchVisitorsStanding(attempt.daily));
      if (standing) this.learn(attempt.daily, standing);
    });
  }
}

export const ownDay = new OwnDay();
