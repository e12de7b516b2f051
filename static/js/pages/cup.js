// The next cup's page, with its countdown, and the form that schedules one.

import "../site.js";
import { fetchPage, find, renewParts, setText } from "../dom.js";
import { formatClock } from "../format.js";
import { ngettext } from "../language.js";
import { showLocalTimes } from "../local-times.js";
import { repeatOnTime } from "../timers.js";
import { keepAwake } from "../wake-lock.js";
import { serverNow } from "../who.js";

const DAY_MS = 86_400_000;
const RENEWED_EVERY_MS = 10_000;
const LED_TO_HEAT_MS = 90_000;

/** @type {number | undefined} */
let wasLeft;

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
  for (const control of document.querySelectorAll("[data-once-open]"))
    control.toggleAttribute("hidden", !isOpen);
  document.querySelector("[data-not-yet]")?.toggleAttribute("hidden", isOpen);

  // The cards come only on the heat's page, so an entrant who waits here is taken there in time.
  const heat = document.querySelector("[data-heat-to-come]")?.getAttribute("href");
  if (heat && isOpen) keepAwake();
  if (heat && left <= LED_TO_HEAT_MS && (wasLeft ?? left) > LED_TO_HEAT_MS) location.replace(heat);
  wasLeft = left;
}

/** @param {Document} page */
const cupOn = (page) => page.querySelector("[data-cup]")?.getAttribute("data-cup");

/** Fetches the page again for an entrant, or while entries are open, to show new entrants and the cup's start. */
async function renew() {
  if (document.hidden || !document.querySelector("[data-once-open]:not([hidden]), [data-entered]")) return;
  const fresh = await fetchPage(location.href);
  if (!fresh) return;
  // The cup has ended or moved, and so all that the page says is out of date.
  if (cupOn(fresh) !== cupOn(document)) return location.replace(location.pathname);
  renewParts(fresh);
  showLocalTimes();
  tick();
}

repeatOnTime(tick, 250);
setInterval(renew, RENEWED_EVERY_MS * (1 + Math.random()));
tick();

if (document.querySelector("[data-new-schedule]")) {
  /** @type {HTMLSelectElement} */
  const zones = find(document, "[name=zone]");
  zones.value = Intl.DateTimeFormat().resolvedOptions().timeZone;
  zones.value ||= "UTC";
}
