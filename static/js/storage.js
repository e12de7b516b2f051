// Everything that the browser keeps: options, games in progress, and a guest's records. docs/browser.md has the formats.
// Nothing is cached, so each change starts from what any other tab last wrote.

import { Game } from "./rules.js";

/**
 * @typedef {object} Attempt
 * @property {string} token Tells one attempt from another, even a guest's.
 * @property {number | null} id
 * @property {number | null} deal Null while it is secret, as in a room.
 * @property {string | null} daily
 * @property {number} passes
 * @property {string[]} cards
 * @property {string[]} log
 * @property {number[]} times When each entry was played, in ms from the start.
 * @property {number} startedAt By the server's clock.
 * @property {string | null} clock The server's signed note of a guest's start.
 * @property {boolean} assisted
 */
/**
 * @typedef {object} Figures The same shape as the server's.
 * @property {number} played
 * @property {number} won
 * @property {number | null} win_rate From 0 to 1.
 * @property {number} streak
 * @property {number} best_streak
 * @property {number | null} best_time_ms
 */
/** @typedef {{state: "tried" | "late" | "cleared", bestTimeMs: number | null}} Day */
/** @typedef {typeof DEFAULT_OPTIONS} Options */

const PREFIX = "pyramid-race:";
const VERSION = 1;
const HOUR_MS = 3_600_000;
const IDLE_LIMIT_MS = 24 * HOUR_MS;
const DAY_CLOSES_MS = 25 * HOUR_MS;
const DAY_STATES = ["tried", "late", "cleared"];
const TOKENS_KEPT = 20;

const DEFAULT_OPTIONS = {
  dim: true,
  partners: false,
  values: false,
  fourColour: false,
  leftHanded: false,
  sound: false,
  letterKeys: true,
  winnableOnly: true,
  singlePass: false,
};

/** @type {Map<string, string | null>} What storage would not take. It lasts as long as the page. */
const memory = new Map();

/** @template T @param {() => T} action @param {T} fallback */
function unlessItThrows(action, fallback) {
  try {
    return action();
  } catch {
    return fallback;
  }
}

/** @param {string} name */
const readText = (name) =>
  memory.has(name) ? memory.get(name) : unlessItThrows(() => localStorage.getItem(PREFIX + name), null);

/** @param {string} name @param {string | null} text */
function writeText(name, text) {
  try {
    if (text === null) localStorage.removeItem(PREFIX + name);
    else localStorage.setItem(PREFIX + name, text);
    memory.delete(name);
  } catch {
    memory.set(name, text);
  }
}

/** @param {string} name @returns {any} */
const parse = (name) => unlessItThrows(() => JSON.parse(readText(name) ?? ""), null);

/** @param {string} name @returns {any} An empty object if the entry is missing, damaged or of another version. */
function read(name) {
  const entry = parse(name);
  return entry?.version === VERSION ? entry : {};
}

/** @param {string} name @param {object} value */
function write(name, value) {
  const text = JSON.stringify({ ...value, version: VERSION });
  // A tab left open over an upgrade must not destroy what the newer code wrote.
  if (parse(name)?.version > VERSION) memory.set(name, text);
  else writeText(name, text);
}

/** @param {string} start */
function namesFrom(start) {
  const stored = unlessItThrows(() => Object.keys(localStorage), []).filter((key) => key.startsWith(PREFIX));
  const names = new Set([...stored.map((key) => key.slice(PREFIX.length)), ...memory.keys()]);
  return [...names].filter((name) => name.startsWith(start));
}

/** Whether anything will outlast this page. */
export function isKept() {
  writeText("probe", "1");
  const kept = !memory.has("probe");
  writeText("probe", null);
  return kept;
}

/** Calls back when another tab changes anything. @param {(name: string, removed: boolean) => void} listener */
export function watch(listener) {
  addEventListener("storage", ({ key, newValue }) => {
    if (key?.startsWith(PREFIX)) listener(key.slice(PREFIX.length), newValue === null);
  });
}

// Options

/** @returns {Options} */
export function loadOptions() {
  const stored = read("options");
  const chosen = Object.keys(DEFAULT_OPTIONS).filter((name) => typeof stored[name] === "boolean");
  return { ...DEFAULT_OPTIONS, ...Object.fromEntries(chosen.map((name) => [name, stored[name]])) };
}

/** @param {Partial<Options>} changes */
export const saveOptions = (changes) => write("options", { ...read("options"), ...changes });

// Games in progress

/** @param {unknown} value @returns {value is number} */
const isCount = (value) => Number.isSafeInteger(value) && Number(value) >= 0;

/** @param {string} name @returns {Attempt | null} */
function readAttempt(name) {
  const { version, ...attempt } = read(name);
  const { token, id, deal, passes, cards, log, times, startedAt } = attempt;
  const isSound = () =>
    typeof token === "string" &&
    [deal ?? id, startedAt, ...times].every(isCount) &&
    [deal, id].some((number) => name.endsWith(`:${number}:${passes}`)) &&
    [1, 3].includes(passes) &&
    /^([2-9ATJQK][cdhs] ){52}$/.test(`${cards.join(" ")} `) &&
    times.length === log.length &&
    Boolean(Game.fromCards(cards, passes).replay(log));
  return unlessItThrows(isSound, false) ? attempt : null;
}

/** @param {Attempt} attempt */
const lastMoveAt = ({ startedAt, times }) => startedAt + (times.at(-1) ?? 0);

/** One owner's games in progress: one for each number of passes and deal, or where deals are secret, attempt. */
export class Shelf {
  #start;
  #filedBy;

  /** @param {string} owner `guest`, whose games count in the records, or any other name. @param {"deal" | "id"} filedBy */
  constructor(owner, filedBy = "deal") {
    this.#start = `game:${owner}:`;
    this.#filedBy = filedBy;
  }

  /** @param {number} number @param {number} passes */
  load(number, passes) {
    return readAttempt(`${this.#start}${number}:${passes}`);
  }

  /** Whatever now stands in this attempt's place. @param {Attempt} attempt */
  reload(attempt) {
    return readAttempt(this.#nameOf(attempt));
  }

  /** The most recently played comes first. */
  all() {
    const attempts = namesFrom(this.#start).flatMap((name) => readAttempt(name) ?? []);
    return attempts.sort((a, b) => lastMoveAt(b) - lastMoveAt(a));
  }

  /** @param {Attempt} attempt */
  save(attempt) {
    write(this.#nameOf(attempt), attempt);
  }

  /** @param {Attempt} attempt */
  drop(attempt) {
    writeText(this.#nameOf(attempt), null);
  }

  /** Calls back when another tab plays a game. @param {(isOf: (attempt: Attempt) => boolean) => void} listener */
  watch(listener) {
    watch((name, removed) => removed || listener((attempt) => name === this.#nameOf(attempt)));
  }

  /** @param {Attempt} attempt */
  #nameOf(attempt) {
    return `${this.#start}${attempt[this.#filedBy]}:${attempt.passes}`;
  }
}

const guestGames = new Shelf("guest");

/** Clears away games that have gone a day without a move. A guest's are losses. @param {number} now By the server's clock. */
export function expireIdle(now) {
  for (const name of namesFrom("game:")) {
    const attempt = readAttempt(name);
    if (attempt ? now - lastMoveAt(attempt) < IDLE_LIMIT_MS : parse(name)?.version > VERSION) continue;
    if (attempt && name.startsWith("game:guest:")) recordGuestResult(attempt, null);
    writeText(name, null);
  }
}

// A guest's records

/** @param {(number | null)[]} times */
const fastest = (...times) => (times.some(isCount) ? Math.min(...times.filter(isCount)) : null);

/** @param {any} stored */
function tallyOf(stored) {
  const [played, won, streak, bestStreak] = ["played", "won", "streak", "bestStreak"].map((name) =>
    isCount(stored?.[name]) ? stored[name] : 0,
  );
  return { played: Math.max(played, won), won, streak, bestStreak, bestTimeMs: fastest(stored?.bestTimeMs) };
}

function readRecords() {
  const { tallies, days, counted } = read("records");
  const soundDays = Object.entries(days ?? {})
    .filter(([date, day]) => /^\d{4}-\d\d-\d\d$/.test(date) && DAY_STATES.includes(day?.state))
    .map(([date, day]) => [date, { state: day.state, bestTimeMs: fastest(day.bestTimeMs) }]);
  return {
    /** @type {Record<number, ReturnType<typeof tallyOf>>} */
    tallies: { 1: tallyOf(tallies?.[1]), 3: tallyOf(tallies?.[3]) },
    /** @type {Record<string, Day>} */
    days: Object.fromEntries(soundDays),
    counted: Array.isArray(counted) ? counted : [],
  };
}

/** Counts an ended attempt once, however often it is reported. @param {Attempt} attempt @param {number | null} timeMs Null for a loss. */
export function recordGuestResult({ token, log, passes, daily, startedAt, assisted }, timeMs) {
  const records = readRecords();
  if (!log.length || records.counted.includes(token)) return;
  const tally = records.tallies[passes];
  const fairTime = assisted ? null : timeMs;
  tally.played += 1;
  tally.won += timeMs === null ? 0 : 1;
  tally.streak = timeMs === null ? 0 : tally.streak + 1;
  tally.bestStreak = Math.max(tally.bestStreak, tally.streak);
  tally.bestTimeMs = fastest(tally.bestTimeMs, fairTime);
  if (daily) {
    const intoDay = startedAt - Date.parse(daily);
    const onTheDay = intoDay < 24 * HOUR_MS && intoDay + (timeMs ?? 0) <= DAY_CLOSES_MS;
    const state = timeMs === null ? "tried" : onTheDay ? "cleared" : "late";
    const before = records.days[daily];
    const gain = DAY_STATES.indexOf(state) - DAY_STATES.indexOf(before?.state);
    if (gain >= 0)
      records.days[daily] = { state, bestTimeMs: fastest(fairTime, gain ? null : before.bestTimeMs) };
  }
  write("records", { ...records, counted: [...records.counted, token].slice(-TOKENS_KEPT) });
}

const begunGuestGames = () => guestGames.all().filter(({ log }) => log.length);

/** A game counts as played from its first move. @returns {Figures} */
export function guestFigures(passes = 3) {
  const { played: ended, won, streak, bestStreak, bestTimeMs } = readRecords().tallies[passes];
  const played = ended + begunGuestGames().filter((attempt) => attempt.passes === passes).length;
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
  const { days } = readRecords();
  for (const { daily } of begunGuestGames()) if (daily) days[daily] ??= { state: "tried", bestTimeMs: null };
  return days;
}
