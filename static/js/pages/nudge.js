// Keeps the daily reminder's addresses in step with the chosen time. templates/game/daily_nudge.html loads it.

import { find } from "../dom.js";

const panel = find(document, "[data-nudge]");
/** @type {HTMLInputElement} */ const time = find(panel, "[type=time]");
/** @type {HTMLInputElement} */ const address = find(panel, '[data-text="reminder"]');
/** @type {HTMLAnchorElement} */ const subscribe = find(panel, "[data-subscribe]");

function update() {
  const url = new URL(address.value);
  url.searchParams.set("time", time.value || time.defaultValue);
  // Some calendars take a time that has no zone for UTC.
  url.searchParams.set("zone", Intl.DateTimeFormat().resolvedOptions().timeZone);
  address.value = url.href;
  subscribe.href = url.href.replace(/^https?:/, "webcal:");
}

update();
time.addEventListener("input", update);
subscribe.addEventListener("click", (event) => time.reportValidity() || event.preventDefault());
