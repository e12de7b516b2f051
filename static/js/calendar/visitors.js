// Fills in a visitor's calendar from their browser's record.

import { showStreak } from "../days.js";
import { find, setText } from "../dom.js";
import { formatClock } from "../format.js";
import { visitorsArrival, visitorsDays } from "../records.js";
import { serverNow } from "../who.js";

export function fillVisitorsCalendar() {
  const now = serverNow();
  const [days, arrival] = [visitorsDays(), visitorsArrival(now)];
  let cleared = 0;
  const labels = JSON.parse(find(document, "#day-labels").textContent ?? "");
  for (const cell of document.querySelectorAll(".day[href]")) {
    const date = String(cell.getAttribute("data-date"));
    const wasMissed = cell.matches('[data-state="earlier"]') && date >= arrival;
    if (!days[date] && !wasMissed) continue;
    const { state, bestTimeMs } = days[date] ?? { state: "missed", bestTimeMs: null };
    cell.setAttribute("data-state", state);
    setText(find(cell, ".day-state"), labels[state]);
    setText(find(cell, ".day-time"), bestTimeMs === null ? "" : formatClock(bestTimeMs));
    if (days[date] && state !== "tried") cleared += 1;
  }

  for (const badge of document.querySelectorAll(".badge")) {
    badge.toggleAttribute("data-earned", cleared >= Number(badge.getAttribute("data-days")));
  }
  setText(find(document, "[data-cleared]"), String(cleared));
  showStreak(days, now);
}
