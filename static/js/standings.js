// A day's standings: where they come from, and the list of its leaders.

import { find, setAttribute } from "./dom.js";
import { formatResult } from "./format.js";
import { formatNumber, gettext, pgettext } from "./language.js";
import { showRacers } from "./racers.js";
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
 * @property {number} tried
 * @property {number} first_cleared
 * @property {Placing[]} first
 * @property {Placing[]} best
 * @property {(Placing & {time_ms: number, finished_at: number})[]} recent
 * @property {OwnRows & {place: number | null, near: Near[]} | null} [you]
 */
/** @typedef {{name: string | null, left: number, place: number, started_at: number, member: boolean}} Near */
/**
 * @typedef {object} ClubStandings The `club` message.
 * @property {string} date
 * @property {number} revision
 * @property {number} members
 * @property {number} racing
 * @property {Standings["live"]} live
 * @property {Placing[]} first
 * @property {Placing[]} best
 */
/** @typedef {{rank: number, name: string, time_ms: number | null, moves?: number, left?: number, attempt?: number | null, guest?: boolean}} Placing */
/** @typedef {{rank: number | null, time_ms: number | null, moves?: number | null, first?: Placing & {left: number, moves: number} | null}} OwnRows */
/** @typedef {Placing & {isOwn?: boolean, label?: string}} Listed A row with a label is only where a result would stand. */

const RANKED = ["rank", "name", "time_ms", "moves", "attempt"];
const COLUMNS = {
  live: ["name", "left", "elapsed_ms", "started_at", "guest"],
  first: [...RANKED, "left", "guest"],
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

/** Says which leaderboard the list's switch is set to. @param {HTMLElement} root @returns {"first" | "best"} */
export const listedIn = (root) =>
  root.querySelector('[data-listed="best"][aria-pressed="true"]') ? "best" : "first";

/** Makes the switch between first tries and best times work. @param {HTMLElement} root @param {() => void} redraw */
export function wireListSwitch(root, redraw) {
  const buttons = [...root.querySelectorAll("[data-listed]")];
  for (const pressed of buttons) {
    pressed.addEventListener("click", () => {
      for (const button of buttons) setAttribute(button, "aria-pressed", String(button === pressed));
      redraw();
    });
  }
}

/**
 * Returns as many rows as fit. The viewer's own row takes the last one if it is further down.
 * @param {Listed[]} leaders @param {number} count @param {Listed | null} own
 * @returns {Listed[]}
 */
export function rowsToList(leaders, count, own) {
  if (!own) return leaders.slice(0, count);
  const others = own.label ? leaders : leaders.filter(({ name }) => name !== own.name);
  const rows = others.slice(0, count - 1);
  const behind = rows.findIndex(({ rank }) => rank >= own.rank);
  return rows.toSpliced(behind < 0 ? rows.length : behind, 0, { ...own, isOwn: true });
}

/**
 * Fills the `data-best` list.
 * @param {HTMLElement} root @param {{first: Placing[], best: Placing[], you?: OwnRows | null}} standings @param {string} [player]
 * @param {ReturnType<typeof import("./solo/own-day.js").unlistedPlaces>} [unlisted]
 */
export function showLeaders(root, standings, player, unlisted) {
  const [board, list] = [listedIn(root), find(root, "[data-best]")];
  const leaders = standings[board];
  const wouldStand = unlisted?.[board];
  const own = wouldStand ? greyedRow(wouldStand) : ownRow(leaders, board, standings.you, player);
  const listed = rowsToList(leaders, Number(list.dataset.rows), own);
  setAttribute(find(root, "[data-best-empty]"), "hidden", listed.length > 0);
  showRacers(list, listed.map(leaderRow));
}

/** @param {Placing[]} leaders @param {"first" | "best"} board @param {OwnRows | null | undefined} you @param {string} [name] */
function ownRow(leaders, board, you, name) {
  if (!name) return null;
  const best = you?.rank ? { rank: you.rank, time_ms: you.time_ms } : null;
  const row = leaders.find((each) => each.name === name) ?? (board === "first" ? you?.first : best);
  return row ? { ...row, name } : null;
}

/** @param {import("./solo/own-day.js").Place & {isWaiting: boolean}} place @returns {Listed} */
const greyedRow = ({ rank, left, time_ms: timeMs, isWaiting }) => ({
  ...{ rank, left, time_ms: timeMs, name: gettext("You") },
  label: isWaiting ? pgettext("a very fast time, until it is confirmed", "Waiting") : gettext("Not ranked"),
});

/** @param {Listed} row @returns {import("./racers.js").RacerRow} */
function leaderRow({ rank, name, time_ms: timeMs, left, attempt, guest, label, isOwn }) {
  const [place, figure] = [formatNumber(rank), formatResult(left, timeMs)];
  if (label) return { name: `${name} · ${label}`, place: `(${place})`, figure, isOwn, status: "unlisted" };
  // A guest's game is private, and a frame that a sandbox has left without an origin can open no link.
  const replay = attempt && !guest && origin !== "null" ? `/replay/${attempt}/` : undefined;
  return { name, place, figure, isOwn, replay, status: rank === 1 ? "leads" : undefined };
}
