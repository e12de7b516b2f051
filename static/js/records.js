// A guest's results, and the figures that follow from them. Each result is an entry of its own, so that tabs
// never overwrite each other's. `records` sums up those from before there were receipts.

import { canCatchUp, DAY_MS, dateAt, isOnTheDay } from "./days.js";
import { lastMoveAt, readAttempt } from "./shelf.js";
import { isCount, isNewer, namesFrom, read, remove, write } from "./storage.js";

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
 * @typedef {object} GuestResult
 * @property {string} token
 * @property {number} passes
 * @property {string | null} daily
 * @property {number} startedAt
 * @property {number} endedAt
 * @property {boolean} played Whether it has a move.
 * @property {boolean} assisted
 * @property {number | null} timeMs Null for a loss.
 * @property {string | null} receipt
 * @property {{player: number, at: number}} [refusal] For whom, and when, the server last refused its receipt.
 */
/** @typedef {{state: "tried" | "late" | "caught" | "cleared", bestTimeMs: number | null}} Day */
/** @typedef {ReturnType<typeof summaryOf>} Summary */
/** @typedef {{name: string, startedAt: number, games: number, receipt?: string, record?: object, refusal?: GuestResult["refusal"]}} Claimable */

const DAY_STATES = ["tried", "late", "caught", "cleared"];
const TOKENS_KEPT = 20;
const RECEIPTS_AT_ONCE = 50;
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
  return {
    played: Math.max(count("played"), won),
    won,
    streak,
    bestStreak,
    bestTimeMs: fastest(stored?.bestTimeMs),
  };
}

/** @param {any} stored */
function summaryOf({ tallies, days, counted }) {
  const soundDays = Object.entries(days ?? {})
    .filter(([date, day]) => isDate(date) && DAY_STATES.includes(day?.state))
    .map(([date, day]) => [date, { state: day.state, bestTimeMs: fastest(day.bestTimeMs) }]);
  return {
    /** @type {Record<number, ReturnType<typeof tallyOf>>} */
    tallies: { 1: tallyOf(tallies?.[1]), 3: tallyOf(tallies?.[3]) },
    /** @type {Record<string, Day>} */
    days: Object.fromEntries(soundDays),
    counted: Array.isArray(counted) ? counted.map(String) : [],
  };
}

/** @param {GuestResult} result @param {string} date @param {number} wonAt @returns {Day["state"]} */
const stateOfWin = (result, date, wonAt) =>
  isOnTheDay(result, wonAt) ? "cleared" : canCatchUp(date, wonAt) ? "caught" : "late";

/** @param {Summary} summary @param {GuestResult} result */
function addTo(summary, result) {
  const { token, played, passes, daily, startedAt, assisted, timeMs } = result;
  if (!played || summary.counted.includes(token)) return summary;
  const tally = summary.tallies[passes];
  const fairTime = assisted ? null : timeMs;
  tally.played += 1;
  tally.won += timeMs === null ? 0 : 1;
  tally.streak = timeMs === null ? 0 : tally.streak + 1;
  tally.bestStreak = Math.max(tally.bestStreak, tally.streak);
  tally.bestTimeMs = fastest(tally.bestTimeMs, fairTime);
  if (daily) {
    const state = timeMs === null ? "tried" : stateOfWin(result, daily, startedAt + timeMs);
    const before = summary.days[daily];
    const gain = DAY_STATES.indexOf(state) - DAY_STATES.indexOf(before?.state);
    if (gain >= 0)
      summary.days[daily] = { state, bestTimeMs: fastest(fairTime, gain ? null : before.bestTimeMs) };
  }
  summary.counted = [...summary.counted, token].slice(-TOKENS_KEPT);
  return summary;
}

/** In the order in which they ended. @returns {GuestResult[]} */
const results = () =>
  namesFrom("result:")
    .map(read)
    .filter(
      ({ passes, endedAt, timeMs }) => [1, 3].includes(passes) && isCount(endedAt) && isCount(timeMs ?? 0),
    )
    .sort((a, b) => a.endedAt - b.endedAt);

const everything = () => results().reduce(addTo, summaryOf(read("records")));

/**
 * Counts an ended attempt once, however often it is reported.
 * @param {Attempt} attempt @param {number | null} timeMs Null for a loss. @param {string | null} receipt
 */
export function recordGuestResult(attempt, timeMs, receipt = null) {
  const { token, log, passes, daily, startedAt, assisted } = attempt;
  const known = read(`result:${token}`);
  // A daily without a move is no game played, but it was a first try.
  if (known.receipt || (known.token && !receipt) || !(log.length || (daily && receipt))) return;
  const endedAt = timeMs === null ? lastMoveAt(attempt) : startedAt + timeMs;
  const played = log.length > 0;
  write(`result:${token}`, { token, passes, daily, startedAt, endedAt, played, assisted, timeMs, receipt });
  if (namesFrom("result:").length <= RESULTS_KEPT) return;
  const [oldest] = results();
  write("records", addTo(summaryOf(read("records")), oldest));
  remove(`result:${oldest.token}`);
}

/** Clears away games that have gone a day without a move. A guest's are losses. @param {number} now By the server's clock. */
export function expireIdle(now) {
  for (const name of namesFrom("game:")) {
    const attempt = readAttempt(name);
    if (attempt ? now - lastMoveAt(attempt) < DAY_MS : isNewer(name)) continue;
    if (attempt && name.startsWith("game:guest")) recordGuestResult(attempt, null);
    remove(name);
  }
}

const begunGames = () =>
  namesFrom("game:guest")
    .flatMap((name) => readAttempt(name) ?? [])
    .filter(({ log }) => log.length);

/** A game counts as played from its first move. @returns {Figures} */
export function guestFigures(passes = 3) {
  const { played: ended, won, streak, bestStreak, bestTimeMs } = everything().tallies[passes];
  const played = ended + begunGames().filter((attempt) => attempt.passes === passes).length;
  return {
    played,
    won,
    win_rate: played ? won / played : null,
    streak,
    best_streak: bestStreak,
    best_time_ms: bestTimeMs,
  };
}

/** Each daily that the guest has played, by date. `cleared` means on its day. @returns {Record<string, Day>} */
export function guestDays() {
  const { days } = everything();
  for (const { daily } of begunGames()) if (daily) days[daily] ??= { state: "tried", bestTimeMs: null };
  return days;
}

/** The date of the guest's first visit, which the first call notes. @param {number} now */
export function guestArrival(now) {
  if (!isCount(read("arrival").at)) write("arrival", { at: now });
  const cleared = Object.entries(guestDays()).flatMap(([date, day]) => (day.state === "cleared" ? date : []));
  const moments = [read("arrival").at, ...results().map(({ startedAt }) => startedAt)].filter(isCount);
  return [...cleared, dateAt(Math.min(...moments))].sort()[0];
}

/** What the coach would cost the guest at this day's deal. @param {string} date */
export function guestPrice(date) {
  if (coachedDates().includes(date)) return "paid";
  const day = guestDays()[date];
  return day?.state === "cleared" && day.bestTimeMs !== null ? "free" : "due";
}

/** Only two days are ever open at once. @returns {string[]} */
export const coachedDates = () => [read("coached").dates].flat().filter(isDate).sort().slice(-2);

/** The guest gives up this day's rank, unless they have cleared it unaided. @param {string} date */
export function chargeGuest(date) {
  if (guestPrice(date) === "due") write("coached", { dates: [...coachedDates(), date] });
}

/** The latest games at this date's deal and the one before, which a club may yet count. @param {string} date */
export const receiptsAt = (date) =>
  results()
    .filter(({ daily, receipt }) => receipt && daily && Date.parse(daily) >= Date.parse(date) - DAY_MS)
    .map(({ receipt }) => String(receipt))
    .slice(-RECEIPTS_AT_ONCE);

/** What an account could take over, oldest first. @returns {Claimable[]} */
export function claimables() {
  const record = summaryOf(read("records"));
  const games = record.tallies[1].played + record.tallies[3].played;
  const older =
    games || Object.keys(record.days).length ? [{ name: "records", startedAt: 0, games, record }] : [];
  const newer = results().map((result) => ({
    ...{ name: `result:${result.token}`, startedAt: result.startedAt, games: Number(result.played) },
    refusal: result.refusal,
    ...(result.receipt
      ? { receipt: String(result.receipt) }
      : { record: { ...addTo(summaryOf({}), result), endedAt: result.endedAt } }),
  }));
  return [...older, ...newer];
}

/** It has gone to an account, or else stays with a note of the refusal. @param {Claimable} claimable @param {GuestResult["refusal"]} [refusal] */
export const settleClaim = ({ name }, refusal) =>
  refusal ? write(name, { ...read(name), refusal }) : remove(name);
