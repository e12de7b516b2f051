// The rows of the watchers' lists.

import { miniPyramid, showLeft } from "../board/mini.js";
import { make, nameText, setAttribute, setText } from "../dom.js";
import { formatClock, formatResult, formatTime } from "../format.js";
import { gettext, locale, ngettext } from "../language.js";
import { PYRAMID_SIZE } from "../rules.js";

/** @import { Row } from "../gliding-list.js" */
/** @typedef {{name: string, left: number, elapsed_ms: number, guest?: boolean, key?: string}} Racer */
/** @typedef {import("../standings.js").Placing} Result */
/** @typedef {Result & {agoMs: number}} Finish */

const AGO = new Intl.RelativeTimeFormat(locale, { style: "narrow", numeric: "auto" });

/** @param {string} name */
function nameLink(name) {
  const link = make("a", "live-name", nameText(name));
  link.href = `/players/${encodeURIComponent(name)}/`;
  return link;
}

export function offerFullScreen() {
  const button = document.querySelector("[data-full-screen]");
  button?.toggleAttribute("hidden", !document.fullscreenEnabled);
  button?.addEventListener("click", () =>
    button.closest("[data-broadcast], .projector")?.requestFullscreen(),
  );
}

/** @param {Racer} racer @returns {Row<Racer>} */
export function racerRow({ name, guest }, hasProfile = !guest) {
  const who = hasProfile ? nameLink(name) : make("span", "live-name", nameText(name));
  const [place, left, clock] = ["place", "left", "clock"].map((part) => make("span", `live-${part}`));
  const pyramid = miniPyramid();
  pyramid.ariaHidden = "true";
  const element = make("li", "live-row", place, pyramid, who, left, clock);
  return {
    element,
    show(racer, number) {
      setText(place, String(number));
      showLeft(pyramid, racer.left);
      setText(left, ngettext("%(count)s left", "%(count)s left", racer.left));
      setText(clock, formatClock(racer.elapsed_ms));
      element.style.setProperty("--progress", `${100 - (100 * racer.left) / PYRAMID_SIZE}%`);
    },
  };
}

/** @param {Result} result @returns {Row<Result>} */
export function resultRow({ name }) {
  const rank = make("span", "live-place");
  const time = make("a", "live-time");
  return {
    element: make("li", "live-row", rank, nameLink(name), time),
    show(result) {
      setText(rank, gettext("#%(rank)s", { rank: result.rank }));
      setText(time, formatResult(result.left, result.time_ms));
      setAttribute(time, "href", `/replay/${result.attempt}/`);
    },
  };
}

/** Formats how long ago something was, to the minute or the hour. @param {number} ms */
export function formatAgo(ms) {
  const minutes = Math.floor(Math.max(0, ms) / 60_000);
  if (!minutes) return AGO.format(0, "second");
  return minutes < 60 ? AGO.format(-minutes, "minute") : AGO.format(-Math.floor(minutes / 60), "hour");
}

/** @param {Finish} finish @returns {Row<Finish>} */
export function finishRow({ name, time_ms: timeMs, attempt }) {
  const ago = make("span", "live-ago");
  const time = Object.assign(make("a", "live-time", formatTime(timeMs ?? 0)), {
    href: `/replay/${attempt}/`,
  });
  return {
    element: make("li", "live-row", nameLink(name), ago, time),
    show: ({ agoMs }) => setText(ago, formatAgo(agoMs)),
  };
}
