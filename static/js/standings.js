// A day's standings: where they come from, and the list of best times.

import { find, make, nameText, setAttribute, setText } from "./dom.js";
import { formatTime } from "./format.js";
import { formatNumber } from "./language.js";
import { betweenTaps } from "./taps.js";

/**
 * @typedef {object} Standings The `standings` message.
 * @property {string} date
 * @property {number} deal
 * @property {number} now
 * @property {number} ends_at
 * @property {number} racing
 * @property {number} guests
 * @property {number} cleared
 * @property {{name: string, left: number, elapsed_ms: number, started_at: number, guest: boolean}[]} live
 * @property {(Placing & {attempt: number})[]} best
 * @property {(Placing & {attempt: number, finished_at: number})[]} recent
 * @property {{place: number | null, near: Near[], rank: number | null, time_ms: number | null} | null} [you]
 */
/** @typedef {{name: string | null, left: number, place: number, started_at: number, member: boolean}} Near */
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

const RANKED = ["rank", "name", "time_ms", "moves", "attempt"];
const COLUMNS = {
  live: ["name", "left", "elapsed_ms", "started_at", "guest"],
  best: RANKED,
  recent: [...RANKED, "finished_at"],
};
const NEAR = ["name", "left", "place", "started_at", "member"];
const CHECK_MS = 1000;

/** @param {unknown[][]} rows @param {string[]} columns */
const named = (rows, columns) =>
  rows.map((row) => Object.fromEntries(columns.map((name, n) => [name, row[n]])));

/**
 * Makes whole standings of a socket's compact frames, each of which has only what changed.
 * @param {import("./emitter.js").Emitter} socket @param {(standings: Standings) => void} show
 */
export function hearStandings(socket, show) {
  /** @type {any} */
  let standings = null;
  socket.on("standings", (frame) => {
    if (!standings && !frame.whole) return;
    standings = { ...standings, ...frame };
    for (const [list, columns] of Object.entries(COLUMNS))
      if (frame[list]) standings[list] = named(frame[list], columns);
    if (frame.you) standings.you = { ...frame.you, near: named(frame.you.near, NEAR) };
    show(standings);
  });
}

/**
 * Keeps `show` supplied with the day's standings. A racer is sent them unasked. At any other time the socket asks to watch.
 * @param {import("./session/session.js").Session} session @param {() => string} date @param {(standings: Standings) => void} show
 */
export function followStandings(session, date, show) {
  const { socket } = session;
  /** @type {string | undefined} What the socket was last asked for. A new link, game or day undoes that. */
  let asked;
  function watch() {
    const { attempt, inStep, result } = session;
    const wanted = `${date()} ${attempt?.token} ${inStep} ${Boolean(result)}`;
    // A game that has ended is not started again on a new link.
    const isRacing = attempt?.daily === date() && !session.takenOver && (inStep || !result);
    if (wanted !== asked && !isRacing && socket.send({ type: "watch", daily: date() })) asked = wanted;
  }
  hearStandings(socket, (standings) => standings.date === date() && betweenTaps(() => show(standings)));
  socket.on("close", () => {
    asked = undefined;
  });
  session.on("change", watch);
  setInterval(watch, CHECK_MS);
}

/**
 * Fills the `data-best` list, whose rows the template fixes so that nothing shifts. A player outside it takes its last row.
 * @param {HTMLElement} root @param {{best: Placing[], you?: Standings["you"]}} standings @param {string} [player]
 */
export function showBestTimes(root, { best, you }, player) {
  const rows = [...find(root, "[data-best]").children];
  const placings = best.slice(0, rows.length);
  if (player && you?.rank && you.time_ms !== null && !placings.some(({ name }) => name === player)) {
    const last = Math.min(placings.length, rows.length - 1);
    placings[last] = { rank: you.rank, name: player, time_ms: you.time_ms };
  }
  setAttribute(find(root, "[data-best-empty]"), "hidden", placings.length > 0);
  rows.forEach((row, index) => {
    const placing = placings[index];
    const key = placing ? JSON.stringify(placing) : null;
    setAttribute(row, "aria-current", placing && placing.name === player ? "true" : null);
    if (key === row.getAttribute("data-placing")) return;
    setAttribute(row, "data-placing", key);
    row.replaceChildren(...(placing ? cells(placing) : []));
  });
}

/** @param {Placing} placing */
function cells({ rank, name, time_ms: timeMs, attempt }) {
  // A frame that a sandbox has left without an origin can open no link.
  const time =
    attempt && origin !== "null"
      ? Object.assign(make("a", "race-figure"), { href: `/replay/${attempt}/` })
      : make("span", "race-figure");
  setText(time, formatTime(timeMs));
  const place = make("span", "race-place", formatNumber(rank));
  return [place, make("span", "race-name", nameText(name)), time];
}
