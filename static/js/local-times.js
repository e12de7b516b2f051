// Shows each `<time data-local>` in the reader's own time zone.

import { setText } from "./dom.js";
import { language } from "./language.js";

const CLOCK = /** @type {const} */ ({ hour: "numeric", minute: "2-digit", numberingSystem: "latn" });
// The browser's region says whether its reader uses a 12-hour clock.
const REGIONAL = navigator.languages.find((each) => each.split("-")[0] === language) ?? language;

/** Formats a time of day: `18:00`, or `6:00 PM`. */
export const localTime = new Intl.DateTimeFormat(REGIONAL, CLOCK).format;

/** Writes each `<time data-local>` in local time. `data-local="time"` leaves the date out. */
export function showLocalTimes() {
  for (const element of document.querySelectorAll("time[data-local]")) {
    const moment = new Date(String(element.getAttribute("datetime")));
    const year = moment.getFullYear() === new Date().getFullYear() ? undefined : "numeric";
    const whole = moment.toLocaleString(REGIONAL, {
      weekday: "short",
      day: "numeric",
      month: "short",
      year,
      ...CLOCK,
    });
    setText(element, element.getAttribute("data-local") ? localTime(moment) : whole);
  }
}
