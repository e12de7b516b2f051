// The browser's storage, and the options that it keeps. docs/browser.md has the formats.
// Nothing is cached, so each change starts from what any other tab last wrote.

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
  back: "",
  felt: "",
  /** How many of the four badges have been earned in this browser, in the best month. */ badges: 0,
};

/** @type {Map<string, string | null>} What storage would not take. It lasts as long as the page. */
const memory = new Map();

/** @template T @param {() => T} action @param {T} fallback */
export function unlessItThrows(action, fallback) {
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
    dispatchEvent(new Event("unkept"));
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

/** Says whether a later release wrote this entry. @param {string} name */
export const isNewer = (name) => parse(name)?.version > VERSION;

/** @param {string} name */
export const remove = (name) => writeText(name, null);

/** @param {string} start */
export function namesFrom(start) {
  const stored = unlessItThrows(() => Object.keys(localStorage), []).filter((key) => key.startsWith(PREFIX));
  const names = new Set([...stored.map((key) => key.slice(PREFIX.length)), ...memory.keys()]);
  return [...names].filter((name) => name.startsWith(start));
}

/** Says whether all that this page has written will outlast it. `unkept` is dispatched when a write fails. */
export const isKept = () => [...memory.values()].every((text) => text === null);

/** Calls back when another tab changes anything. @param {(name: string, removed: boolean) => void} listener */
export function watch(listener) {
  addEventListener("storage", ({ key, newValue }) => {
    if (key?.startsWith(PREFIX)) listener(key.slice(PREFIX.length), newValue === null);
  });
}

/** Calls back when a page in another tab is made for someone new. @param {(player: number | null) => void} listener */
export const watchPlayer = (listener) =>
  watch((name) => name === "visitor" && listener(read("visitor").player ?? null));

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
export function saveOptions(changes) {
  write("options", { ...read("options"), ...changes });
  dispatchEvent(new Event("options"));
}

/** @param {unknown} value @returns {value is number} */
export const isCount = (value) => Number.isSafeInteger(value) && Number(value) >= 0;
