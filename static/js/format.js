// Times, dates and numbers in the page's language. game/formats.py writes them the same way.

import { formatNumber, gettext, locale, ngettext, pgettext } from "./language.js";

/** @param {number} number */
const twoDigits = (number) => String(number).padStart(2, "0");

/** Formats a running clock: `1:07`, or `2:01:07` past an hour. @param {number} ms */
export function formatClock(ms) {
  const seconds = Math.floor(Math.max(0, ms) / 1000);
  const minutes = Math.floor(seconds / 60);
  const lead = minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${twoDigits(minutes % 60)}`;
  return `${lead}:${twoDigits(seconds % 60)}`;
}

const decimalMark = () => formatNumber(0.5)[1];

/** Formats a result to the tenth of a second: `1:07.4`. @param {number} ms */
export const formatTime = (ms) =>
  formatClock(ms) + decimalMark() + Math.floor((Math.max(0, ms) % 1000) / 100);

/** Formats a short time, with any sign before it: `2.4 s`. @param {number} ms */
export const formatSeconds = (ms, sign = "") =>
  gettext("%(seconds)s s", { seconds: sign + (ms / 1000).toFixed(1).replace(".", decimalMark()) });

/** Formats a pace in seconds a move, rounded down so that whoever reaches the figure has reached the pace. @param {number} ms */
export const formatPace = (ms) => (Math.floor(ms / 10) / 100).toFixed(2).replace(".", decimalMark());

/** Formats a result as a time, or else as its cards left. @param {number | undefined} left @param {number | null} timeMs */
export function formatResult(left, timeMs) {
  // Translators: How many cards are left in the pyramid.
  return left ? ngettext("%(count)s left", "%(count)s left", left) : formatTime(timeMs ?? 0);
}

/** Formats 42 as `42%`. @param {number} hundredths */
export const formatPercent = (hundredths) => (hundredths / 100).toLocaleString(locale, { style: "percent" });

/**
 * Formats a UTC date, by default as `25 Dec 2026`.
 * @param {string | number} date @param {Intl.DateTimeFormatOptions} style
 */
export const formatDate = (date, style = { day: "numeric", month: "short", year: "numeric" }) =>
  new Date(date).toLocaleDateString(locale, { ...style, timeZone: "UTC" });

/** @type {Intl.ListFormat | undefined} */
let lists;

/** Formats a list: `a, b and c`. @param {string[]} items */
export function formatList(items) {
  lists ??= new Intl.ListFormat(locale);
  return lists.format(items);
}

/** Makes the formatters that a game uses. Each is slow to make, and would otherwise hold up an early tap. */
export function prepareFormatters() {
  formatList([]);
  ordinal(2);
}

/** @param {number} count */
export const cardsLeft = (count) => ngettext("%(count)s card left", "%(count)s cards left", count);

/** Formats how many are racing, guests included: `3 racing`. @param {{racing: number, guests: number}} standings */
export const whoIsRacing = ({ racing, guests }) =>
  ngettext("%(count)s racing", "%(count)s racing", racing + guests);

/** @type {Intl.PluralRules | undefined} */
let englishOrdinals;

/** Formats a place in a race: `1st`, `22nd`. @param {number} number */
export function ordinal(number) {
  // Translators: A place in a race or a ranking. The four others are for 21, 2, 3 and 4, and the like.
  if (number === 1) return pgettext("place", "1st");
  englishOrdinals ??= new Intl.PluralRules("en", { type: "ordinal" });
  const form = englishOrdinals.select(number);
  if (form === "one") return pgettext("place", "%(number)sst", { number });
  if (form === "two") return pgettext("place", "%(number)snd", { number });
  if (form === "few") return pgettext("place", "%(number)srd", { number });
  return pgettext("place", "%(number)sth", { number });
}

/** Formats a place in a field: `3rd of 1,200`. @param {number} place @param {number} total */
export const placeOf = (place, total) => gettext("%(place)s of %(total)s", { place: ordinal(place), total });
