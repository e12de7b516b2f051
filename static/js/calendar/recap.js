// A finished month in a few lines and a picture, to share.
// It reads the calendar on the page, so it serves visitors too.

import { find, make, setText, siteName } from "../dom.js";
import { gettext, ngettext } from "../language.js";
import { share } from "../solo/share.js";
import { pictureOf } from "./picture.js";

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

/** Shows the recap of a month that is over, or has every day cleared. @param {HTMLElement} panel @param {import("./building.js").Building} building */
export async function showRecap(panel, building) {
  const cells = [...document.querySelectorAll(".calendar td")];
  const squares = cells.map((cell) => SQUARES[cell.querySelector(".day")?.getAttribute("data-state") ?? ""]);
  const cleared = squares.filter((square) => square && square !== SQUARES.tried).length;
  const badge = building.badges.at(-1);
  if (!cleared || !("isOver" in panel.dataset || badge === "Perfect")) return;
  const runs = squares
    .map((square) => (square === SQUARES.cleared ? "x" : " "))
    .join("")
    .split(" ");
  const times = cells.flatMap((cell) => cell.querySelector(".day-time")?.textContent || []);
  const [best] = times.sort((a, b) => a.length - b.length || a.localeCompare(b));
  const lines = [
    headline(cleared, document.querySelectorAll(".calendar .day").length, badge),
    gettext("Most days in a row: %(days)s", { days: Math.max(...runs.map((run) => run.length)) }),
    ...(best ? [gettext("Best time: %(time)s", { time: best })] : []),
  ];
  const grid = squares
    .map((square, index) => (index && index % 7 === 0 ? "\n" : "") + (square ?? "⬜"))
    .join("");
  const month = find(document, "#month").textContent ?? "";
  const title = gettext("%(site)s, %(month)s", { site: siteName(), month });
  /** @type {HTMLElement | null} */
  const trophy = panel.querySelector(".month-trophy");
  const award = trophy?.textContent?.trim();
  const text = [title, ...(award ? [award] : []), ...lines, grid, location.origin].join("\n");
  setText(find(panel, "[data-recap-text]"), lines.join("\n"));
  panel.hidden = false;

  // The picture is made beforehand, since a browser opens its share sheet only straight after a press.
  const caption = [lines[0], award ?? lines.slice(1).join(" · ")];
  const file = await pictureOf(building, {
    title,
    lines: caption,
    trophy: Number(trophy?.dataset.place ?? 0),
  });
  const files = navigator.canShare?.({ files: [file] }) ? [file] : undefined;
  find(panel, "button").onclick = async () =>
    setText(find(panel, "[role=status]"), await share(text, find(panel, "textarea"), files));
  const save = make("a", "button", gettext("Save the picture"));
  find(panel, "button").after(Object.assign(save, { href: URL.createObjectURL(file), download: file.name }));
}
