// The page's language, and its messages. `make messages` finds each call here that is given literal text.

/** @typedef {Record<string, string | number>} Values */

/** @type {Record<string, (...message: any[]) => string>} A page in English loads no catalogue. */
const catalogue = /** @type {any} */ (globalThis).django ?? {
  gettext: (message) => message,
  ngettext: (one, many, count) => (count === 1 ? one : many),
  pgettext: (_, message) => message,
};

const root = globalThis.document?.documentElement;
export const language = root?.lang || "en";
/** What `Intl` is given. The cards and the clocks have Western digits, so every other number does too. */
export const locale = `${language === "en" ? "en-GB" : language}-u-nu-latn`;

const PLACEHOLDER = /%\((\w+)\)s/g;
const numbers = new Intl.NumberFormat(locale, { useGrouping: "always" });

/** Formats a whole number: `1,200`. @param {number} number */
export const formatNumber = (number) => numbers.format(number);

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
export const gettext = (message, values = {}) => fill(catalogue.gettext(message), values);

/** Picks the plural form, and fills `%(count)s`. @param {string} one @param {string} many @param {number} count @param {Values} [values] */
export const ngettext = (one, many, count, values = {}) =>
  fill(catalogue.ngettext(one, many, count), { count, ...values });

/** For a message with several meanings. @param {string} context @param {string} message @param {Values} [values] */
export const pgettext = (context, message, values = {}) => fill(catalogue.pgettext(context, message), values);

/**
 * Returns a translated message as children, with an element in the place of each placeholder.
 * @param {string} text @param {Record<string, Node | string>} elements
 */
export const withElements = (text, elements) =>
  text
    .split(PLACEHOLDER)
    .map((piece, index) => (index % 2 ? (elements[piece] ?? `%(${piece})s`) : piece))
    .filter(Boolean);
