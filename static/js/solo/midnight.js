// The change of deal, by the server's clock and in the viewer's own time zone.

import { setText } from "../dom.js";
import { formatClock } from "../format.js";
import { betweenTaps } from "../taps.js";

/** Counts down in the page's `data-countdown`, then offers the new deal. @param {import("./solo.js").Solo} solo @param {number} endsAt */
export function watchMidnight({ session, table }, endsAt) {
  const local = new Date(endsAt).toLocaleTimeString([], { hour: "2-digit", minute: "2-digit" });
  const countdown = document.querySelector("[data-countdown]");
  const tick = () => {
    const left = endsAt - session.socket.now();
    if (countdown) setText(countdown, left > 0 ? `Next deal in ${formatClock(left + 999)}, at ${local}` : "");
    if (left > 0) return;
    clearInterval(timer);
    for (const offer of document.querySelectorAll("[data-new-day]")) offer.removeAttribute("hidden");
    if (!session.attempt) table.cover("new-day");
    else if (session.playable && session.attempt.daily)
      table.notices.say("A new deal is out. You have an hour to finish this one.");
  };
  const timer = setInterval(betweenTaps, 500, tick);
  tick();
}
