// Shows a visitor their own result on a day's page.

import "../site.js";
import { find, make } from "../dom.js";
import { formatTime } from "../format.js";
import { visitorsDays } from "../records.js";

const day = visitorsDays()[find(document, ".own-day").dataset.date ?? ""];
if (day && day.state !== "tried") {
  const time = day.bestTimeMs;
  find(document, "[data-win]").hidden = false;
  const line = find(document, "[data-own-day]");
  line.replaceChildren(
    { late: "You cleared it late", caught: "You cleared it the next day", cleared: "You cleared it" }[
      day.state
    ],
    ...(time === null ? [] : [" in ", make("strong", "", formatTime(time))]),
    line.dataset.ownDay === "open" ? ". Sign up to keep it." : ".",
  );
  for (const bar of document.querySelectorAll(".bar")) {
    const [from, to] = ["data-from", "data-to"].map((name) => Number(bar.getAttribute(name) ?? Infinity));
    bar.classList.toggle("own", time !== null && from <= time && time < to);
  }
}
