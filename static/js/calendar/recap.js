// A finished month in a few lines, to share. It reads the calendar on the page, so it serves visitors too.

import { earnedIn } from "../badges.js";
import { find, setText, siteName } from "../dom.js";
import { gettext, ngettext } from "../language.js";
import { share } from "../solo/share.js";

/** @type {Record<string, string>} */
const SQUARES = { cleared: "🟩", caught: "🟩", late: "🟨", tried: "🟥" };

/** @param {number} cleared @param {number} days In the month. @param {string} [badge] The best that was earned. */
function headline(cleared, days, badge) {
  switch (badge) {
    case "Bronze":
      return ngettext(
        "%(cleared)s of %(count)s day cleared: a Bronze badge",
        "%(cleared)s of %(count)s days cleared: a Bronze badge",
        days,
        { cleared },
      );
    case "Silver":
      return ngettext(
        "%(cleared)s of %(count)s day cleared: a Silver badge",
        "%(cleared)s of %(count)s days cleared: a Silver badge",
        days,
        { cleared },
      );
    case "Gold":
      return ngettext(
        "%(cleared)s of %(count)s day cleared: a Gold badge",
        "%(cleared)s of %(count)s days cleared: a Gold badge",
        days,
        { cleared },
      );
    case "Perfect":
      return ngettext(
        "%(cleared)s of %(count)s day cleared: a Perfect badge",
        "%(cleared)s of %(count)s days cleared: a Perfect badge",
        days,
        { cleared },
      );
    default:
      return ngettext("%(cleared)s of %(count)s day cleared", "%(cleared)s of %(count)s days cleared", days, {
        cleared,
      });
  }
}

/** @param {HTMLElement} panel */
export function showRecap(panel) {
  const cells = [...document.querySelectorAll(".calendar td")];
  const squares = cells.map((cell) => SQUARES[cell.querySelector(".day")?.getAttribute("data-state") ?? ""]);
  const cleared = squares.filter((square) => square && square !== SQUARES.tried).length;
  if (!cleared) return;
  const runs = squares
    .map((square) => (square === SQUARES.cleared ? "x" : " "))
    .join("")
    .split(" ");
  const times = cells.flatMap((cell) => cell.querySelector(".day-time")?.textContent || []);
  const [best] = times.sort((a, b) => a.length - b.length || a.localeCompare(b));
  const badge = earnedIn(String(panel.dataset.recap), cleared).at(-1)?.[0];
  const lines = [
    headline(cleared, document.querySelectorAll(".calendar .day").length, badge),
    gettext("Most days in a row: %(days)s", { days: Math.max(...runs.map((run) => run.length)) }),
    ...(best ? [gettext("Best time: %(time)s", { time: best })] : []),
  ];
  const grid = squares
    .map((square, index) => (index && index % 7 === 0 ? "\n" : "") + (square ?? "⬜"))
    .join("");
  const text = [
    gettext("%(site)s, %(month)s", { site: siteName(), month: find(document, "#month").textContent ?? "" }),
    ...lines,
    grid,
    location.origin,
  ].join("\n");
  setText(find(panel, "[data-recap-text]"), lines.join("\n"));
  find(panel, "button").onclick = async () =>
    setText(find(panel, "[role=status]"), await share(text, find(panel, "textarea")));
  panel.hidden = false;
}
