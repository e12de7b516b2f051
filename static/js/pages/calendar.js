// Fills in a guest's calendar from their browser's record.

import { showStreak } from "../days.js";
import { find, setText } from "../dom.js";
import { formatClock } from "../format.js";
import { guestDays } from "../records.js";

const days = guestDays();
let cleared = 0;
for (const [date, { state, bestTimeMs }] of Object.entries(days)) {
  const cell = document.querySelector(`.day[href][data-date="${date}"]`);
  if (!cell) continue;
  cell.setAttribute("data-state", state);
  setText(find(cell, ".day-state"), find(document, `.legend [data-state="${state}"]`).textContent ?? "");
  setText(find(cell, ".day-time"), bestTimeMs === null ? "" : formatClock(bestTimeMs));
  if (state !== "tried") cleared += 1;
}

for (const badge of document.querySelectorAll(".badge")) {
  badge.toggleAttribute("data-earned", cleared >= Number(badge.getAttribute("data-days")));
}
find(document, "progress").setAttribute("value", String(cleared));
setText(find(document, "[data-cleared]"), String(cleared));
showStreak(days, 1000 * Number(find(document, "[data-now]").dataset.now));
