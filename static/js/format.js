// Times and counts as a player reads them.

/** @param {number} number */
const twoDigits = (number) => String(number).padStart(2, "0");

/** Formats a running clock: `1:07`, or `2:01:07` past an hour. @param {number} ms */
export function formatClock(ms) {
  const seconds = Math.floor(Math.max(0, ms) / 1000);
  const minutes = Math.floor(seconds / 60);
  const lead = minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${twoDigits(minutes % 60)}`;
  return `${lead}:${twoDigits(seconds % 60)}`;
}

/** Formats a result to the tenth of a second: `1:07.4`. @param {number} ms */
export const formatTime = (ms) => `${formatClock(ms)}.${Math.floor((Math.max(0, ms) % 1000) / 100)}`;

/** Formats a count with its noun: `1 card`, `1,200 cards`. @param {number} count @param {string} noun */
export const plural = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

const DATES = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium", timeZone: "UTC" });

/** Formats a date: `25 Dec 2026`. @param {string} date */
export const formatDate = (date) => DATES.format(new Date(date));

/** Formats how many are racing, guests included: `3 racing`. @param {{racing: number, guests: number}} standings */
export const whoIsRacing = ({ racing, guests }) => `${(racing + guests).toLocaleString("en")} racing`;

const ORDINALS = new Intl.PluralRules("en", { type: "ordinal" });
/** @type {Record<string, string>} */
const ENDINGS = { one: "st", two: "nd", few: "rd", other: "th" };

/** @param {number} place */
export const ordinal = (place) => place + ENDINGS[ORDINALS.select(place)];
