// A day's standings: where they come from, and the list of best times.

import { find, make, nameText, setAttribute, setText } from "./dom.js";
import { formatTime } from "./format.js";
import { Socket } from "./socket.js";
import { betweenTaps } from "./taps.js";

/**
 * @typedef {object} Standings The `standings` message.
 * @property {string} date
 * @property {number} now
 * @property {number} racing
 * @property {number} guests
 * @property {number} cleared
 * @property {{name: string, left: number, elapsed_ms: number}[]} live
 * @property {Placing[]} best
 * @property {(Placing & {finished_at: number})[]} recent
 * @property {{overall: number | null, near: Near[], rank: number | null, time_ms: number | null}} [you]
 */
/** @typedef {{name: string | null, left: number, place: number, started_at: number, member?: true}} Near */
/**
 * @typedef {object} ClubStandings The `club` message.
 * @property {string} date
 * @property {number} revision
 * @property {number} members
 * @property {number} racing
 * @property {Standings["live"]} live
 * @property {Placing[]} best
 */
/** @typedef {{rank: number, name: string, time_ms: number, attempt?: number}} Placing */

/**
 * A racer's own socket carries the standings. At any other time a watcher's socket fetches them.
 * @param {import("./session.js").Session} session @param {string} date @param {(standings: Standings) => void} show
 */
export function followStandings(session, date, show) {
  /** @type {Socket | null} */
  let watcher = null;
  const isRacing = () => session.inStep && !session.result && session.attempt?.daily === date;
  function watchUnlessRacing() {
    if (watcher || isRacing()) return;
    watcher = new Socket(`/ws/v1/standings/${date}`);
    watcher.on("standings", show);
  }
  session.socket.on("standings", (/** @type {Standings} */ standings) => {
    if (standings.date !== date || !isRacing()) return;
    watcher?.close();
    watcher = null;
    betweenTaps(() => show(standings));
  });
  session.on("change", watchUnlessRacing);
  watchUnlessRacing();
}

/**
 * Fills the `data-best` list, whose rows the template fixes so that nothing shifts. A player outside it takes its last row.
 * @param {HTMLElement} root @param {Pick<Standings, "best" | "you">} standings @param {string} [player]
 */
export function showBestTimes(root, { best, you }, player) {
  const rows = [...find(root, "[data-best]").children];
  const placings = best.slice(0, rows.length);
  if (player && you?.rank && you.time_ms !== null && !placings.some(({ name }) => name === player)) {
    placings[Math.min(placings.length, rows.length - 1)] = {
      rank: you.rank,
      name: player,
      time_ms: you.time_ms,
    };
  }
  setAttribute(find(root, "[data-best-empty]"), "hidden", placings.length > 0);
  rows.forEach((row, index) => {
    const placing = placings[index];
    const key = placing ? JSON.stringify(placing) : null;
    if (key === row.getAttribute("data-placing")) return;
    setAttribute(row, "data-placing", key);
    setAttribute(row, "aria-current", placing && placing.name === player ? "true" : null);
    row.replaceChildren(...(placing ? cells(placing) : []));
  });
}

/** @param {Placing} placing */
function cells({ rank, name, time_ms: timeMs, attempt }) {
  const time = attempt
    ? Object.assign(make("a", "race-figure"), { href: `/replay/${attempt}/` })
    : make("span", "race-figure");
  setText(time, formatTime(timeMs));
  return [
    make("span", "race-place", rank.toLocaleString("en")),
    make("span", "race-name", nameText(name)),
    time,
  ];
}
