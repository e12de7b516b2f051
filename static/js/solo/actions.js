// The one ordered list that chooses the actions of the Start card and the result, for this person at this moment.
// A new feature takes a place in the list. The cards do not grow.

/**
 * @typedef {object} Moment
 * @property {"start" | "result"} card
 * @property {boolean} [isFramed]
 * @property {boolean} [isDaily] Whether the table is at a daily.
 * @property {boolean} [isToday]
 * @property {boolean} [dealsAnew] Whether this page deals other cards too.
 * @property {boolean} [isNewcomer] Whether they have yet to play a game here.
 * @property {boolean} [hasHadLesson]
 * @property {boolean} [isHard]
 * @property {boolean} [isWarmUp] Whether they took an easy deal instead of the daily.
 * @property {boolean} [isWon] On the Start card, whether the day is cleared.
 * @property {boolean} [hasResult] Whether they have an earlier result at this daily.
 * @property {boolean} [isChallenge]
 * @property {boolean} [canShare]
 * @property {boolean} [isFirstLoss]
 * @property {boolean} [needsQuickRace]
 * @property {boolean} [savesStreak] Whether catching up would.
 * @property {boolean} [canInstall]
 * @property {{startsAt: number, inMs: number}} [cup] The next, or one that is on, whose `inMs` is below zero.
 * @property {boolean} [canKeep] Whether they have a win that only this browser keeps.
 * @property {boolean} [needsRecoveryCode]
 * @property {string} [date] Of the page's daily.
 * @property {string} [missedDate] Yesterday, while they can catch up on it.
 * @property {string} [unfinishedDate] Another day, at which they have a game under way.
 * @property {string} [newDayLink] Set once the next deal is out.
 * @property {string} [keepLink]
 * @property {string} [reviewLink]
 * @property {string[]} [clubLinks]
 */

const PLACES = { start: 3, result: 4 };
const SOON_MS = 5 * 60_000;

/** @param {Moment} moment */
export const isCupSoon = ({ cup }) => cup !== undefined && cup.inMs < SOON_MS;

/**
 * The most wanted comes first. An action that is listed twice takes the first place that applies.
 * @type {[name: string, card: Moment["card"] | "both", applies: (moment: Moment) => unknown][]}
 */
const ORDER = [
  ["easy", "start", (it) => it.isNewcomer && it.isHard && !it.isChallenge && !it.isFramed],
  ["win", "start", (it) => it.hasResult && (it.isWon || it.isFramed) && !it.isChallenge],
  ["start", "start", () => true],
  ["prove", "both", (it) => it.needsQuickRace && !it.isFramed],
  ["new-day", "result", (it) => it.newDayLink],
  ["unfinished", "start", (it) => it.unfinishedDate],
  ["recovery", "start", (it) => it.needsRecoveryCode],
  ["share", "result", (it) => it.canShare && (it.isChallenge ? it.isWon : it.isFramed && it.isDaily)],
  ["signup", "result", (it) => it.canKeep && it.keepLink],
  ["share", "result", (it) => it.canShare && it.isDaily && it.isWon],
  ["today", "result", (it) => it.isWarmUp && it.isWon],
  ["new", "result", (it) => it.dealsAnew && it.isWon],
  ["again", "result", () => true],
  ["today", "result", (it) => it.isWarmUp],
  ["cup", "both", (it) => isCupSoon(it) && !it.isNewcomer],
  ["catch-up", "both", (it) => it.missedDate && it.savesStreak],
  ["learn", "start", (it) => it.isNewcomer && !it.hasHadLesson && !it.isFramed],
  ["signup", "start", (it) => it.canKeep && it.keepLink],
  ["win", "start", (it) => it.hasResult],
  ["review", "result", (it) => it.reviewLink && !it.isWon],
  ["habits", "result", (it) => it.isFirstLoss],
  ["new", "result", (it) => it.dealsAnew],
  ["share", "result", (it) => it.canShare],
  ["catch-up", "both", (it) => it.missedDate],
  ["club", "both", (it) => it.clubLinks?.length],
  ["review", "result", (it) => it.reviewLink],
  ["install", "result", (it) => it.canInstall && it.isWon],
  ["today", "result", (it) => !it.isToday && !it.isFramed],
  ["practice", "result", (it) => it.isToday && !it.isFramed],
  ["cup", "both", (it) => it.cup && !it.isNewcomer],
];

/**
 * Returns the names of the actions that apply: those on the card, the main one first, and the rest.
 * @param {Moment} moment
 */
export function chooseActions(moment) {
  const applying = ORDER.filter(
    ([, card, applies]) => [moment.card, "both"].includes(card) && applies(moment),
  );
  const names = [...new Set(applying.map(([name]) => name))];
  return { onCard: names.slice(0, PLACES[moment.card]), rest: names.slice(PLACES[moment.card]) };
}
