// What the watchers' pages list of a day's race, and of the race that is on.

import { formatClock, formatResult, formatTime } from "../format.js";
import { formatNumber, locale } from "../language.js";
import { LEADERS } from "./recording.js";

/** @import { RacerRow } from "../racers.js" */
/** @import { Placing, Standings } from "../standings.js" */

const AGO = new Intl.RelativeTimeFormat(locale, { style: "narrow", numeric: "auto" });

/** @param {string} name */
export const profileOf = (name) => `/players/${encodeURIComponent(name)}/`;

export function offerFullScreen() {
  const button = document.querySelector("[data-full-screen]");
  button?.toggleAttribute("hidden", !document.fullscreenEnabled);
  button?.addEventListener("click", () =>
    button.closest("[data-broadcast], .projector")?.requestFullscreen(),
  );
}

/** @param {Standings["live"]} racers @param {number} sinceMs How long ago they were sent. */
export const racingRows = (racers, sinceMs) =>
  racers.map(({ name, left, guest, elapsed_ms: elapsedMs, started_at: startedAt }, index) => ({
    key: guest ? `${name} ${startedAt}` : name,
    name,
    guest,
    left,
    place: formatNumber(index + 1),
    detail: formatClock(elapsedMs + sinceMs),
    figure: formatResult(left, elapsedMs),
  }));

/** @param {Placing} result @returns {RacerRow} */
export const resultRow = ({ rank, name, left, time_ms: timeMs, attempt }) => ({
  name,
  place: formatNumber(rank),
  figure: formatResult(left, timeMs),
  profile: profileOf(name),
  replay: `/replay/${attempt}/`,
});

/**
 * Lists the leaders and the viewer's pick, each with the figures that put them there: after the first
 * round, the cup's totals.
 * @param {import("./recording.js").Standing[]} standings @param {number} round @param {number | null} picked
 */
export function standingRows(standings, round, picked) {
  const listed = standings.filter(({ id }, index) => index < LEADERS || id === picked);
  return listed.map(({ id, name, kind, left, place, total: [totalLeft, totalMs] }) => ({
    ...{ id, name, kind, left },
    key: String(id),
    place: place ? formatNumber(place) : "",
    figure: formatResult(totalLeft, totalMs),
    detail: round > 1 && totalLeft ? formatTime(totalMs) : "",
    isPicked: id === picked,
  }));
}

/** Formats how long ago something was, to the minute or the hour. @param {number} ms */
export function formatAgo(ms) {
  const minutes = Math.floor(Math.max(0, ms) / 60_000);
  if (!minutes) return AGO.format(0, "second");
  return minutes < 60 ? AGO.format(-minutes, "minute") : AGO.format(-Math.floor(minutes / 60), "hour");
}
