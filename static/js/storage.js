// The browser's storage, and the options and games in progress that it keeps. docs/browser.md has the formats.
// Nothing is cached, so each change starts from what any other tab last wrote.

import { Game } from "./rules.js";

/**
 * @typedef {object} Attempt
 * @property {string} token Tells one attempt from another, even a guest's.
 * @property {number | null} id
 * @property {number | "guest"} [owner] Who began it.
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
/** @typedef {typeof DEFAULT_OPTIONS} Options */

const PREFIX = "pyramid-race:";
const VERSION = 1;
const DEFAULT_OPTIONS = {
  dim: true,
  partners: false,
  values: false,
  fourColour: false,
  leftHanded: false,
  strip: true,
  sound: false,
  letterKeys: true,
  winnableOnly: true,
  singlePass: false,
  difficulty: "",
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
export function read(name) {
  const entry = parse(name);
  return entry?.version === VERSION ? entry : {};
}

/** @param {string} name @param {object} value */
export function write(name, value) {
  const text = JSON.stringify({ ...value, version: VERSION });
  // A tab left open over an upgrade must not destroy what the newer code wrote.
  if (isNewer(name)) memory.set(name, text);
  else writeText(name, text);
}

/** Whether a later release wrote it. @param {string} name */
export const isNewer = (name) => parse(name)?.version > VERSION;

/** @param {string} name */
export const remove = (name) => writeText(name, null);

/** @param {string} start */
export function namesFrom(start) {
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

/** Tells the other tabs who this page was made for. @param {number | null} player */
export const noteVisitor = (player) => write("visitor", { player });

/** Calls back when a page in another tab is made for someone new. @param {(player: number | null) => void} listener */
export const watchVisitor = (listener) =>
  watch((name) => name === "visitor" && listener(read(name).player ?? null));

// Options

/** @returns {Options} */
export function loadOptions() {
  const stored = read("options");
  const chosen = Object.entries(DEFAULT_OPTIONS).filter(
    ([name, usual]) => typeof stored[name] === typeof usual,
  );
  return { ...DEFAULT_OPTIONS, ...Object.fromEntries(chosen.map(([name]) => [name, stored[name]])) };
}

/** @param {Partial<Options>} changes */
export const saveOptions = (changes) => write("options", { ...read("options"), ...changes });

// Games in progress

/** @param {unknown} value @returns {value is number} */
export const isCount = (value) => Number.isSafeInteger(value) && Number(value) >= 0;

/** @param {string} name @returns {Attempt | null} */
export function readAttempt(name) {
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
export const lastMoveAt = ({ startedAt, times }) => startedAt + (times.at(-1) ?? 0);

/** One owner's games in progress: one for each number of passes and deal, or where deals are secret, attempt. */
export class Shelf {
  #start;
  #filedBy;

  /** @param {string} owner Any name. The games of one that starts with `guest` count in the records. @param {"deal" | "id"} filedBy */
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
    remove(this.#nameOf(attempt));
  }

  /** @param {string} name An entry's. @param {Attempt} attempt */
  holds(name, attempt) {
    return name === this.#nameOf(attempt);
  }

  /** @param {Attempt} attempt */
  #nameOf(attempt) {
    return `${this.#start}${attempt[this.#filedBy]}:${attempt.passes}`;
  }
}
