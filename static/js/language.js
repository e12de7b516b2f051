// The page's language, and its messages. `make messages` finds each call here that is given literal text.

/** @typedef {Record<string, string | number>} Values */
/** @typedef {{formOf: (count: number) => number | boolean, messages: Record<string, string | string[]>}} Catalogue */

/** @type {Catalogue} A script in static/messages sets it. A page in English loads none. */
const { formOf, messages } = /** @type {any} */ (globalThis).catalogue ?? { formOf: () => 0, messages: {} };

/** Returns a message's translation, if it has one. @param {string} key */
const translated = (key, count = 1) => {
  const found = messages[key];
  return Array.isArray(found) ? found[Number(formOf(count))] : found;
};

const root = globalThis.document?.documentElement;
export const language = root?.lang || "en";
/** What `Intl` is given. The cards and the clocks have Western digits, so every other number does too. */
export const locale = `${language === "en" ? "en-GB" : language}-u-nu-latn`;

const PLACEHOLDER = /%\((\w+)\)s/g;
/** @type {Intl.NumberFormat | undefined} Made on first need, since the first one loads the browser's locale data. */
let numbers;

/** Formats a whole number: `1,200`. @param {number} number */
export function formatNumber(number) {
  // Every language writes a small whole number in the same way.
  if (Number.isInteger(number) && number >= 0 && number < 1000) return String(number);
  numbers ??= new Intl.NumberFormat(locale, { useGrouping: "always" });
  return numbers.format(number);
}

/** Keeps a name or a signed number in one piece inside right-to-left text. @param {string} text */
const isolated = (text) => (root?.dir === "rtl" ? `\u2068${text}\u2069` : text);

/** Fills each `%(name)s` that has a value, and leaves the others for `withElements`. @param {string} text @param {Values} values */
const fill = (text, values) =>
  text.replace(PLACEHOLDER, (placeholder, name) => {
    const value = values[name];
    return typeof value === "number"
      ? formatNumber(value)
      : value === undefined
        ? placeholder
        : isolated(value);
  });

/** @param {string} message @param {Values} [values] */
export const gettext = (message, values = {}) => fill(translated(message) ?? message, values);

/** Picks the plural form, and fills `%(count)s`. @param {string} one @param {string} many @param {number} count @param {Values} [values] */
export const ngettext = (one, many, count, values = {}) =>
  fill(translated(one, count) ?? (count === 1 ? one : many), { count, ...values });

/** For a message with several meanings. @param {string} context @param {string} message @param {Values} [values] */
export const pgettext = (context, message, values = {}) =>
  fill(translated(`${context}\x04${message}`) ?? message, values);

/**
 * Returns a translated message as children, with an element in the place of each placeholder.
 * @param {string} text @param {Record<string, Node | string>} elements
 */
export const withElements = (text, elements) =>
  text
    .split(PLACEHOLDER)
    .map((piece, index) => (index % 2 ? (elements[piece] ?? `%(${piece})s`) : piece))
    .filter(Boolean);
