// Fills in a visitor's stats from their browser's record.

import "../site.js";
import { showStreak } from "../days.js";
import { find } from "../dom.js";
import { visitorsDays, visitorsFigures } from "../records.js";
import { drawFigures } from "../solo/figures.js";
import { serverNow } from "../who.js";

function draw() {
  const passes = Number(find(document, "[data-passes]").dataset.passes);
  const figures = visitorsFigures(passes);
  drawFigures(figures, passes);
  find(document, "[data-no-games]").hidden = figures.played > 0;
  showStreak(visitorsDays(), serverNow());
}
addEventListener("games-saved", draw);
draw();
