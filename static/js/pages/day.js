// Shows a visitor their own result on a day's page.

import "../site.js";
import { find, make } from "../dom.js";
import { formatTime } from "../format.js";
import { gettext, withElements } from "../language.js";
import { visitorsDays } from "../records.js";
import { fetchVisitorsStanding } from "../solo/own-day.js";
import { linesOfDay } from "../solo/standing.js";

const UNTIMED = {
  late: gettext("You cleared it late."),
  caught: gettext("You cleared it the next day."),
  cleared: gettext("You cleared it."),
};
const TIMED = {
  late: gettext("You cleared it late in %(time)s."),
  caught: gettext("You cleared it the next day in %(time)s."),
  cleared: gettext("You cleared it in %(time)s."),
};

const { date = "" } = find(document, ".own-day").dataset;
const line = find(document, "[data-own-day]");
const day = visitorsDays()[date];
if (day && day.state !== "tried") {
  const time = day.bestTimeMs;
  find(document, "[data-win]").hidden = false;
  if (time === null) line.replaceChildren(UNTIMED[day.state]);
  else
    line.replaceChildren(...withElements(TIMED[day.state], { time: make("strong", "", formatTime(time)) }));
  if (line.dataset.ownDay === "open") line.append(" ", gettext("Sign up to keep it."));
  for (const bar of document.querySelectorAll(".bar")) {
    const [from, to] = ["data-from", "data-to"].map((name) => Number(bar.getAttribute(name) ?? Infinity));
    bar.classList.toggle("own", time !== null && from <= time && time < to);
  }
}

const { headlines, notes } = linesOfDay(await fetchVisitorsStanding(date));
if (headlines.length) {
  find(document, "[data-win]").hidden = false;
  const headline = make("strong", "", ...headlines);
  headline.dataset.firstTry = "";
  line.prepend(headline, ...notes.map((note) => make("span", "", note)));
}
