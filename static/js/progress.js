// Fetches the panel at the top of the stats. The server works it out, for a visitor from their receipts.

import { DAY_MS } from "./days.js";
import { fetchJson } from "./dom.js";
import { results } from "./records.js";

// As in game/services/players/progress.py.
const [DAYS_SHOWN, LOSSES_JUDGED] = [56, 12];

/**
 * Returns the first try at each recent daily, and the latest losses.
 * @param {import("./records.js").Result[]} games In the order in which they ended. @param {number} now
 */
export function gamesThatShowProgress(games, now) {
  const signed = games.filter(({ receipt }) => receipt);
  /** @type {Map<string, import("./records.js").Result>} */
  const firstTries = new Map();
  for (const game of signed.toSorted((a, b) => b.startedAt - a.startedAt))
    if (game.daily && now - Date.parse(game.daily) < DAYS_SHOWN * DAY_MS) firstTries.set(game.daily, game);
  const losses = signed.filter(({ timeMs, played, passes }) => timeMs === null && played && passes === 3);
  const chosen = new Set([...[...firstTries.values()].slice(0, DAYS_SHOWN), ...losses.slice(-LOSSES_JUDGED)]);
  return [...chosen].map(({ receipt, timeMs }) => ({ receipt, is_won: timeMs !== null }));
}

/** @param {HTMLElement} place @param {number | null} player @param {number} now */
export async function showProgress(place, player, now) {
  const games = player ? [] : gamesThatShowProgress(results(), now);
  if (!player && games.length < 2) return;
  const answer = await fetchJson("/stats/progress", { method: "POST", body: JSON.stringify({ games }) });
  if (answer?.html)
    place.replaceChildren(...new DOMParser().parseFromString(answer.html, "text/html").body.childNodes);
}
