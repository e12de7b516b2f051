// A day's phase and a guest's daily streak, by the rules of game/models/daily.py and the calendar.

import { find, setText } from "./dom.js";

export const DAY_MS = 86_400_000;
export const GRACE_MS = 3_600_000;

/** In `grace`, only a game that has begun can rank. @param {string} date @param {number} now By the server's clock. */
export function phaseOf(date, now) {
  const pastMidnight = now - Date.parse(date) - DAY_MS;
  return pastMidnight < 0 ? "open" : pastMidnight <= GRACE_MS ? "grace" : "closed";
}

/** Whether a game that began then can rank if it is won now. @param {{daily: string | null, startedAt: number}} game @param {number} now */
export const isOnTheDay = ({ daily, startedAt }, now) =>
  daily !== null && phaseOf(daily, startedAt) === "open" && phaseOf(daily, now) !== "closed";

/** @param {Record<string, {state: string}>} days By date. @param {number} now */
export function streakOf(days, now) {
  const cleared = Object.keys(days).filter(
    (date) => days[date].state === "cleared" && Date.parse(date) <= now,
  );
  let [run, best, previous] = [0, 0, -Infinity];
  for (const midnight of cleared.sort().map(Date.parse)) {
    run = midnight - previous === DAY_MS ? run + 1 : 1;
    [best, previous] = [Math.max(best, run), midnight];
  }
  // The day after the last one cleared is not missed until it closes.
  return { current: run && phaseOf(cleared[cleared.length - 1], now - DAY_MS) !== "closed" ? run : 0, best };
}

/** Fills the page's `data-streak` elements. @param {Record<string, {state: string}>} days @param {number} now */
export function showStreak(days, now) {
  for (const [name, length] of Object.entries(streakOf(days, now)))
    setText(find(document, `[data-streak="${name}"]`), String(length));
}
