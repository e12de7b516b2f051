// When a visitor's game may go to a player. The computer may be shared, so that takes a yes, unless the game
// was played in this same tab just before its visitor became a player.

import { gettext } from "./language.js";
import { read, unlessItThrows, write } from "./storage.js";

/** @typedef {{token?: string, startedAt: number, endedAt?: number}} Played An unfinished game's `endedAt` is its latest move. */

/** @type {Record<string, string>} What a yes costs, by the names that `costOf` and the server give. */
export const COSTS = {
  rank: gettext(
    "Whoever played these games used help on today’s deal. If you say yes, none of your later games at that deal will be ranked.",
  ),
  first_try: gettext(
    "Whoever played these games has seen today’s deal. If you say yes, the earliest game at it counts as your first try.",
  ),
};

const TABS_KEY = "pyramid-race:played";
// This is long enough to fill in the sign-up form.
const JUST_NOW_MS = 10 * 60_000;
// This is as many games as a link from an embed can bring.
const TOKENS_KEPT = 100;

/** @type {string[]} The games that this tab has played. Where storage is blocked, they last as long as the page. */
let playedHere = unlessItThrows(() => sessionStorage.getItem(TABS_KEY)?.split(" "), null) ?? [];

/** @param {string} token */
export function notePlayedHere(token) {
  if (playedHere.at(-1) === token) return;
  playedHere = [...playedHere, token].slice(-TOKENS_KEPT);
  unlessItThrows(() => sessionStorage.setItem(TABS_KEY, playedHere.join(" ")), undefined);
}

/** @param {Played} game @param {number} cameAt When the visitor became a player. */
const wasJustPlayed = ({ token, startedAt, endedAt = 0 }, cameAt) =>
  playedHere.includes(String(token)) && startedAt <= cameAt && endedAt >= cameAt - JUST_NOW_MS;

/** @param {number | "reader"} who @returns {string[]} */
const acceptedBy = (who) => [read(`accepted:${who}`).tokens ?? []].flat();

/** Notes a yes to games that cannot be sent at once. @param {number | "reader"} who @param {Played[]} games */
export function accept(who, games) {
  const tokens = new Set([...acceptedBy(who), ...games.flatMap(({ token }) => token ?? [])]);
  if (games.length) write(`accepted:${who}`, { tokens: [...tokens].slice(-TOKENS_KEPT) });
}

/**
 * Says whether a player may have a visitor's game without being asked.
 * @param {number | "reader"} who @param {Played} game @param {number} [cameAt] Unset for someone who signed in.
 */
export const mayHave = (who, game, cameAt = cameHereAt(who)) =>
  acceptedBy(who).includes(String(game.token)) || wasJustPlayed(game, cameAt);

/** @param {number | "reader"} who */
function cameHereAt(who) {
  const { player, cameAt } = read("visitor");
  return (player === who && Number(cameAt)) || 0;
}

/**
 * Returns what a yes to these games would cost on a day that is still open.
 * @param {{daily?: string | null}[]} games @param {string[]} coached The days when the visitor paid for help.
 * @param {(date: string) => boolean} isOpen
 */
export function costOf(games, coached, isOpen) {
  const counting = games.filter(({ daily }) => daily && isOpen(daily));
  if (counting.some(({ daily }) => coached.includes(String(daily)))) return "rank";
  return counting.length ? "first_try" : "";
}
