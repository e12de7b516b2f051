// Shows each `<time data-local>` in the reader's own time zone.

import { setText } from "./dom.js";
import { language } from "./language.js";

const CLOCK = /** @type {const} */ ({ hour: "numeric", minute: "2-digit", numberingSystem: "latn" });

/**
 * Returns the browser's regional form of the page's language, which says whether its reader uses a 12-hour clock.
 * @param {readonly string[]} reported Some systems write a tag as `en_GB.UTF-8` or `en-US@posix`.
 */
export function regionalLanguage(reported) {
  for (const tag of reported) {
    try {
      const regional = new Intl.Locale(tag.replace(/[.@].*/, "").replaceAll("_", "-"));
      if (regional.language === language) return regional.toString();
    } catch {
      // `Intl` refuses this tag, and the next may do.
    }
  }
  return language;
}

const REGIONAL = regionalLanguage(navigator.languages);

/** @type {Intl.DateTimeFormat | undefined} Made on first need, since it is slow enough to hold up a page. */
let clock;

/** Formats a time of day: `18:00`, or `6:00 PM`. @param {number | Date} moment */
export function localTime(moment) {
  clock ??= new Intl.DateTimeFormat(REGIONAL, CLOCK);
  return clock.format(moment);
}

/** Formats a date and a time: `Mon 4 Jan, 18:00`. @param {Date} moment */
export function localMoment(moment) {
  const year = moment.getFullYear() === new Date().getFullYear() ? undefined : "numeric";
  return moment.toLocaleString(REGIONAL, {
    weekday: "short",
    day: "numeric",
    month: "short",
    year,
    ...CLOCK,
  });
}

/** Writes each `<time data-local>` in local time. `data-local="time"` leaves the date out. */
export function showLocalTimes() {
  for (const element of document.querySelectorAll("time[data-local]")) {
    const moment = new Date(String(element.getAttribute("datetime")));
    setText(element, element.getAttribute("data-local") ? localTime(moment) : localMoment(moment));
  }
}
