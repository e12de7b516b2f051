// The next cup's page, with its countdown, and the form that schedules one.

import "../site.js";
import { fetchPage, find, renewParts, setText } from "../dom.js";
import { formatClock } from "../format.js";
import { ngettext } from "../language.js";
import { showLocalTimes } from "../local-times.js";
import { serverNow } from "../who.js";

const DAY_MS = 86_400_000;
const RENEWED_EVERY_MS = 10_000;

function tick() {
  /** @type {HTMLElement | null} */
  const clock = document.querySelector("[data-starts-at]");
  if (!clock) return;
  const left = Date.parse(String(clock.dataset.startsAt)) - serverNow();
  const days = Math.floor(left / DAY_MS);
  setText(
    clock,
    left > 2 * DAY_MS ? ngettext("%(count)s day", "%(count)s days", days) : formatClock(left + 999),
  );
  const isOpen = serverNow() >= Date.parse(String(clock.dataset.opensAt));
  document.querySelector("[data-entry]")?.toggleAttribute("hidden", !isOpen);
  document.querySelector("[data-not-yet]")?.toggleAttribute("hidden", isOpen);
}

/** Fetches the page again while entries are open, to show new entrants and the cup's start. */
async function renew() {
  if (document.hidden || !document.querySelector("[data-entry]:not([hidden])")) return;
  const fresh = await fetchPage(location.href);
  if (fresh) renewParts(fresh);
  showLocalTimes();
  tick();
}

setInterval(tick, 250);
setInterval(renew, RENEWED_EVERY_MS * (1 + Math.random()));
tick();

if (document.querySelector("[data-new-schedule]")) {
  /** @type {HTMLSelectElement} */
  const zones = find(document, "[name=zone]");
  zones.value = Intl.DateTimeFormat().resolvedOptions().timeZone;
  zones.value ||= "UTC";
}
