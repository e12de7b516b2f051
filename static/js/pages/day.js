// Shows a visitor their own result on a day's page.

import "../site.js";
import { find, make } from "../dom.js";
import { formatTime } from "../format.js";
import { gettext, withElements } from "../language.js";
import { visitorsDays } from "../records.js";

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

const day = visitorsDays()[find(document, ".own-day").dataset.date ?? ""];
if (day && day.state !== "tried") {
  const time = day.bestTimeMs;
  find(document, "[data-win]").hidden = false;
  const line = find(document, "[data-own-day]");
  if (time === null) line.replaceChildren(UNTIMED[day.state]);
  else
    line.replaceChildren(...withElements(TIMED[day.state], { time: make("strong", "", formatTime(time)) }));
  if (line.dataset.ownDay === "open") line.append(" ", gettext("Sign up to keep it."));
  for (const bar of document.querySelectorAll(".bar")) {
    const [from, to] = ["data-from", "data-to"].map((name) => Number(bar.getAttribute(name) ?? Infinity));
    bar.classList.toggle("own", time !== null && from <= time && time < to);
  }
}
