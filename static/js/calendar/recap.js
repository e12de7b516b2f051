// A finished month in a few lines, to share. It reads the calendar on the page, so it serves visitors too.

import { earnedIn } from "../badges.js";
import { find, setText, siteName } from "../dom.js";
import { share } from "../solo/share.js";

/** @type {Record<string, string>} */
const SQUARES = { cleared: "🟩", caught: "🟩", late: "🟨", tried: "🟥" };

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
    `${cleared} of ${document.querySelectorAll(".calendar .day").length} days cleared${badge ? `: a ${badge} badge` : ""}`,
    `Most days in a row: ${Math.max(...runs.map((run) => run.length))}`,
    ...(best ? [`Best time: ${best}`] : []),
  ];
  const grid = squares
    .map((square, index) => (index && index % 7 === 0 ? "\n" : "") + (square ?? "⬜"))
    .join("");
  const text = [
    `${siteName()}, ${find(document, "#month").textContent}`,
    ...lines,
    grid,
    location.origin,
  ].join("\n");
  setText(find(panel, "[data-recap-text]"), lines.join("\n"));
  find(panel, "button").onclick = async () =>
    setText(find(panel, "[role=status]"), await share(text, find(panel, "textarea")));
  panel.hidden = false;
}
