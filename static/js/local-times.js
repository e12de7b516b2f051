// Shows each `<time data-local>` in the reader's own time zone.

import { setText } from "./dom.js";

const CLOCK = /** @type {const} */ ({ hour: "numeric", minute: "2-digit" });

/** Formats a time of day in the browser's locale: `18:00`, or `6:00 PM`. */
export const localTime = new Intl.DateTimeFormat([], CLOCK).format;

/** Writes each `<time data-local>` in local time. `data-local="time"` leaves the date out. */
export function showLocalTimes() {
  for (const element of document.querySelectorAll("time[data-local]")) {
    const moment = new Date(String(element.getAttribute("datetime")));
    const year = moment.getFullYear() === new Date().getFullYear() ? undefined : "numeric";
    const whole = moment.toLocaleString([], {
      weekday: "short",
      day: "numeric",
      month: "short",
      year,
      ...CLOCK,
    });
    setText(element, element.getAttribute("data-local") ? localTime(moment) : whole);
  }
}
