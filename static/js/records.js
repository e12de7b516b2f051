// A visitor's results, and the figures that follow from them. tests/vectors/records.json holds it to the server's rules.
// Each result is an entry of its own, so that tabs never overwrite each other's. `records` sums up the oldest.

import { canCatchUp, dateAt, isOnTheDay, keepsStreak } from "./days.js";
import { lastMoveAt, readAttempt } from "./shelf.js";
import { isCount, namesFrom, read, remove, write } from "./storage.js";

/** @import { Attempt } from "./shelf.js" */

/**
 * @typedef {object} Figures The same shape as the server's.
 * @property {number} played
 * @property {number} won
 * @property {number | null} win_rate From 0 to 1.
 * @property {number} streak
 * @property {number} best_streak
 * @property {number | null} best_time_ms
 */
/**
 * @typedef {object} Result
 * @property {string} token
 * @property {number | null} [deal] Missing from results that earlier releases stored.
 * @property {number} passes
 * @property {string | null} daily
 * @property {number} startedAt
 * @property {number} endedAt
 * @property {boolean} played Whether it has a move.
 * @property {boolean} assisted
 * @property {number | null} timeMs Null for a loss.
 * @property {string | null} [receipt]
 * @property {object} [game] Its moves, where no receipt holds them.
 * @property {boolean} [isStored] Whether the server has it already, as an embedded club's reader's.
 * @property {{player: number, at: number}} [refusal] For whom, and when, the server last refused its receipt.
 */
/** @typedef {{state: "tried" | "late" | "caught" | "cleared", bestTimeMs: number | null, assisted?: true}} Day */
/** @typedef {ReturnType<typeof summaryOf>} Summary */

const DAY_STATES = ["tried", "late", "caught", "cleared"];
const TOKENS_KEPT = 20;
// About a third of what a browser will store.
const RESULTS_KEPT = 2000;

/** @param {(number | null)[]} times */
const fastest = (...times) => (times.some(isCount) ? Math.min(...times.filter(isCount)) : null);

/** @param {any} text */
const isDate = (text) => /^\d{4}-\d\d-\d\d$/.test(text) && Date.parse(text) > 0;

/** @param {any} stored */
function tallyOf(stored) {
  /** @param {string} name */
  const count = (name) => (isCount(stored?.[name]) ? Number(stored[name]) : 0);
  const won = count("won");
  const [streak, bestStreak] = ["streak", "bestStreak"].map((name) => Math.min(won, count(name)));
  const played = Math.max(count("played"), won);
  return { played, won, streak, bestStreak, bestTimeMs: fastest(stored?.bestTimeMs) };
}

/** @param {Day["state"]} state @param {number | null} bestTimeMs @param {boolean} assisted @returns {Day} */
const dayOf = (state, bestTimeMs, assisted) => ({
  state,
  bestTimeMs,
  ...(assisted && bestTimeMs !== null && { assisted: true }),
});

/**
 * Orders a day's results, the best first: by state, then unaided before helped, then by time.
 * @param {Day} a @param {Day} b
 */
const byMerit = (a, b) =>
  DAY_STATES.indexOf(b.state) - DAY_STATES.indexOf(a.state) ||
  Number(a.bestTimeMs === null) - Number(b.bestTimeMs === null) ||
  Number(a.assisted ?? 0) - Number(b.assisted ?? 0) ||
  Number(a.bestTimeMs) - Number(b.bestTimeMs);

/** @param {any} stored */
export function summaryOf({ tallies, days, counted }) {
  const soundDays = Object.entries(days ?? {})
    .filter(([date, day]) => isDate(date) && DAY_STATES.includes(day?.state))
    .map(([date, day]) => [date, dayOf(day.state, fastest(day.bestTimeMs), day.assisted)]);
  return {
    /** @type {Record<number, ReturnType<typeof tallyOf>>} */
    tallies: { 1: tallyOf(tallies?.[1]), 3: tallyOf(tallies?.[3]) },
    /** @type {Record<string, Day>} */
    days: Object.fromEntries(soundDays),
    counted: Array.isArray(counted) ? counted.map(String) : [],
  };
}

/** @param {Result} result @param {string} date @param {number} wonAt @returns {Day["state"]} */
const stateOfWin = (result, date, wonAt) =>
  isOnTheDay(result, wonAt) ? "cleared" : canCatchUp(date, wonAt) ? "caught" : "late";

/** @param {Summary} summary @param {Result} result */
export function addTo(summary, result) {
  const { token, played, passes, daily, startedAt, assisted, timeMs } = result;
  if (!played || summary.counted.includes(token)) return summary;
  const tally = summary.tallies[passes];
  tally.played += 1;
  tally.won += timeMs === null ? 0 : 1;
  tally.streak = timeMs === null ? 0 : tally.streak + 1;
  tally.bestStreak = Math.max(tally.bestStreak, tally.streak);
  tally.bestTimeMs = fastest(tally.bestTimeMs, assisted ? null : timeMs);
  if (daily) {
    const state = timeMs === null ? "tried" : stateOfWin(result, daily, startedAt + timeMs);
    const day = dayOf(state, timeMs, assisted);
    summary.days[daily] = [summary.days[daily] ?? day, day].sort(byMerit)[0];
  }
  summary.counted = [...summary.counted, token].slice(-TOKENS_KEPT);
  return summary;
}

/** Returns the visitor's results in the order in which they ended. @returns {Result[]} */
export const results = () =>
  namesFrom("result:")
    .map(read)
    .filter(
      ({ passes, endedAt, timeMs }) => [1, 3].includes(passes) && isCount(endedAt) && isCount(timeMs ?? 0),
    )
    .filter(isPresentReaders())
    .sort((a, b) => a.endedAt - b.endedAt);

/** Returns what an embed knows of its present reader. The site's own pages have no reader. */
const readerOfFrame = () => (globalThis.self === globalThis.top ? {} : read("reader"));

/**
 * Returns a test that leaves out the games of those who used this embed before its present reader.
 * @returns {(game: {startedAt: number}) => boolean}
 */
function isPresentReaders() {
  const { since = 0, others = [] } = readerOfFrame();
  const isIn = (/** @type {number} */ at, /** @type {number[]} */ [from, to]) => at >= from && at < to;
  return ({ startedAt }) =>
    startedAt >= since && !others.some((/** @type {number[]} */ span) => isIn(startedAt, span));
}

function everything() {
  const earliest = isPresentReaders()({ startedAt: 0 }) ? read("records") : {};
  const summary = results().reduce(addTo, summaryOf(earliest));
  // A reader who has come back on this computer has the streak that the server knows of.
  for (const date of [readerOfFrame().streakDates].flat().filter(isDate)) {
    if (!keepsStreak(summary.days[date])) summary.days[date] = { state: "cleared", bestTimeMs: null };
  }
  return summary;
}

/**
 * Counts an ended attempt once, however often it is reported.
 * @param {Attempt} attempt @param {number | null} timeMs Null for a loss.
 * @param {Pick<Result, "game" | "isStored"> & {receipt?: string}} proof
 */
export function recordResult(attempt, timeMs, proof) {
  const { receipt } = proof;
  const { token, deal, log, passes, daily, startedAt, assisted } = attempt;
  const known = read(`result:${token}`);
  // A daily without a move is no game played, but it was a first try.
  if (known.receipt || (known.token && !receipt) || !(log.length || (daily && receipt))) return;
  const endedAt = timeMs === null ? lastMoveAt(attempt) : startedAt + timeMs;
  const played = log.length > 0;
  write(`result:${token}`, {
    token,
    deal,
    passes,
    daily,
    startedAt,
    endedAt,
    played,
    assisted,
    timeMs,
    ...proof,
  });
  if (namesFrom("result:").length <= RESULTS_KEPT) return;
  const [oldest] = results();
  write("records", addTo(summaryOf(read("records")), oldest));
  remove(`result:${oldest.token}`);
}

const begunGames = () =>
  namesFrom("game:guest")
    .flatMap((name) => readAttempt(name) ?? [])
    .filter(({ log }) => log.length)
    .filter(isPresentReaders());

/** Returns the visitor's statistics. A game counts as played from its first move. @returns {Figures} */
export function visitorsFigures(passes = 3) {
  const { played: ended, won, streak, bestStreak, bestTimeMs } = everything().tallies[passes];
  const played = ended + begunGames().filter((attempt) => attempt.passes === passes).length;
  const rate = played ? won / played : null;
  return { played, won, win_rate: rate, streak, best_streak: bestStreak, best_time_ms: bestTimeMs };
}

/**
 * Returns each daily that the visitor has played, by date. `cleared` means on its day.
 * @returns {Record<string, Day>}
 */
export function visitorsDays() {
  const { days } = everything();
  for (const { daily } of begunGames()) if (daily) days[daily] ??= { state: "tried", bestTimeMs: null };
  return days;
}

/** Returns the date of the visitor's first visit, which the first call notes. @param {number} now */
export function visitorsArrival(now) {
  if (!isCount(read("arrival").at)) write("arrival", { at: now });
  const cleared = Object.entries(visitorsDays()).flatMap(([date, day]) =>
    day.state === "cleared" ? date : [],
  );
  const moments = [read("arrival").at, ...results().map(({ startedAt }) => startedAt)].filter(isCount);
  return [...cleared, dateAt(Math.min(...moments))].sort()[0];
}

/** Returns what the coach would cost the visitor at this day's deal. @param {string} date */
export function visitorsPrice(date) {
  if (coachedDates().includes(date)) return "paid";
  const day = visitorsDays()[date];
  return day?.state === "cleared" && day.bestTimeMs !== null && !day.assisted ? "free" : "due";
}

/**
 * Returns the last two dates on which the visitor paid for the coach. Only two days are ever open at once.
 * @returns {string[]}
 */
export const coachedDates = () => [read("coached").dates].flat().filter(isDate).sort().slice(-2);

/** Records that the visitor gives up this day's rank, unless they have cleared it unaided. @param {string} date */
export function chargeVisitor(date) {
  if (visitorsPrice(date) === "due") write("coached", { dates: [...coachedDates(), date] });
}
