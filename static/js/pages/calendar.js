import "../site.js";
import { buildingOf } from "../calendar/building.js";
import { drawMonth } from "../calendar/picture.js";
import { showRecap } from "../calendar/recap.js";
import { fillVisitorsCalendar } from "../calendar/visitors.js";
import { find } from "../dom.js";
import { player } from "../who.js";

if (!player) fillVisitorsCalendar();
const days = [...document.querySelectorAll(".calendar .day")].map((cell, index) => ({
  number: index + 1,
  isCleared: cell.matches('[data-state="cleared"], [data-state="caught"], [data-state="late"]'),
  medal: Number(cell.getAttribute("data-medal")),
}));
const recap = find(document, "[data-recap]");
const building = buildingOf(String(recap.dataset.recap), days);
drawMonth(find(document, "[data-picture]"), building);
showRecap(recap, building);
