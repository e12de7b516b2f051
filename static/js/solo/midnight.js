// The change of deal, by the server's clock and in the viewer's own time zone.

import { GRACE_MS, isOnTheDay, phaseOf } from "../days.js";
import { find, setText } from "../dom.js";
import { formatClock, formatDate } from "../format.js";
import { betweenTaps } from "../taps.js";

/** @param {number} moment */
const localTime = (moment) => new Date(moment).toLocaleTimeString([], { hour: "2-digit", minute: "2-digit" });

/**
 * Counts down to the next deal, then offers it. It goes by the phase, since a sleeping page may skip one.
 * @param {import("./solo.js").Solo} solo @param {{date: string, ends_at: number}} daily
 */
export function watchMidnight({ session, table }, { date, ends_at: endsAt }) {
  const at = localTime(endsAt);
  let shown = "open";
  const tick = () => {
    const now = session.socket.now();
    const phase = phaseOf(date, now);
    for (const countdown of document.querySelectorAll("[data-countdown], [data-next-deal]"))
      setText(countdown, phase === "open" ? `Next deal in ${formatClock(endsAt - now + 999)}, at ${at}` : "");
    if (phase === shown) return;
    shown = phase;
    for (const offer of document.querySelectorAll("[data-new-day]")) offer.removeAttribute("hidden");
    for (const heading of document.querySelectorAll("[data-today]")) setText(heading, formatDate(date));
    const { attempt } = session;
    if (!attempt) table.cover("new-day");
    else if (attempt.daily === date) setText(find(document, "[data-deal-name]"), formatDate(date));
    if (!session.playable || attempt?.daily !== date) return;
    table.notices.say(
      isOnTheDay(attempt, now)
        ? `A new deal is out. You have until ${localTime(endsAt + GRACE_MS)} to finish this one.`
        : "This deal’s day is over. A win will still keep your streak, but cannot rank.",
    );
  };
  setInterval(betweenTaps, 500, tick);
  tick();
}
