// A day's phase and a visitor's daily streak, by the rules of game/models/daily.py and the calendar.

import { find, setText } from "./dom.js";

export const DAY_MS = 86_400_000;
export const GRACE_MS = 3_600_000;

/**
 * Returns a day's phase: `open`, `grace` or `closed`. In `grace`, only a game that has begun can rank.
 * @param {string} date @param {number} now By the server's clock.
 */
export function phaseOf(date, now) {
  const pastMidnight = now - Date.parse(date) - DAY_MS;
  return pastMidnight < 0 ? "open" : pastMidnight <= GRACE_MS ? "grace" : "closed";
}

/**
 * Says whether a game can rank if it is won now.
 * @param {{daily: string | null, startedAt: number}} game @param {number} now
 */
export const isOnTheDay = ({ daily, startedAt }, now) =>
  daily !== null && phaseOf(daily, startedAt) === "open" && phaseOf(daily, now) !== "closed";

/**
 * Says whether a win at that moment keeps the streak, as it does until the next day ends.
 * @param {string} date @param {number} at
 */
export const canCatchUp = (date, at) => at < Date.parse(date) + 2 * DAY_MS;

/** Returns the UTC date of a moment. @param {number} at */
export const dateAt = (at) => new Date(at).toISOString().slice(0, 10);

/** @param {{state: string} | undefined} day */
export const keepsStreak = (day) => day?.state === "cleared" || day?.state === "caught";

/** @param {Record<string, {state: string}>} days By date. @param {number} now */
export function streakOf(days, now) {
  const kept = Object.keys(days).filter((date) => keepsStreak(days[date]) && Date.parse(date) <= now);
  let [run, current, best, previous] = [0, 0, 0, -Infinity];
  for (const midnight of kept.sort().map(Date.parse)) {
    run = midnight - previous === DAY_MS ? run + 1 : 1;
    // A run stands while the day after it can be caught up, even if a new one has begun.
    if (canCatchUp(dateAt(midnight + DAY_MS), now)) current = Math.max(current, run);
    [best, previous] = [Math.max(best, run), midnight];
  }
  return { current, best };
}

/** Fills the page's `data-streak` elements. @param {Record<string, {state: string}>} days @param {number} now */
export function showStreak(days, now) {
  for (const [name, length] of Object.entries(streakOf(days, now)))
    setText(find(document, `[data-streak="${name}"]`), String(length));
}
