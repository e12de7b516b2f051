// Fills in the shelf of badges, and a visitor's stats from their browser's record.

import "../site.js";
import { fillShelf, monthsOf } from "../badges.js";
import { showStreak } from "../days.js";
import { find } from "../dom.js";
import { showProgress } from "../progress.js";
import { visitorsDays, visitorsFigures } from "../records.js";
import { drawFigures } from "../solo/figures.js";
import { player, serverNow } from "../who.js";

function draw() {
  const passes = Number(find(document, "[data-passes]").dataset.passes);
  const figures = visitorsFigures(passes);
  drawFigures(figures, passes);
  find(document, "[data-no-games]").hidden = figures.played > 0;
  find(document, "[data-variants]").hidden = passes === 3 && !visitorsFigures(1).played;
  showStreak(visitorsDays(), serverNow());
  fillShelf(monthsOf(visitorsDays()));
}
const months = JSON.parse(find(document, "#months").textContent ?? "");
if (months) fillShelf(months);
else {
  addEventListener("games-saved", draw);
  draw();
}
/** @type {HTMLElement | null} */
const progress = document.querySelector("[data-progress]");
if (progress) showProgress(progress, player, serverNow());
