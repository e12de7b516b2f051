// The race on screen: the strip on the table, and the fuller list beside it.

import { find, make, nameText, setAttribute, setText } from "../dom.js";
import { formatResult, ordinal, whoIsRacing } from "../format.js";
import { showList } from "../gliding-list.js";
import { formatNumber, ngettext, pgettext } from "../language.js";
import { showRacers } from "../racers.js";
import { PYRAMID_SIZE } from "../rules.js";
import { loadOptions } from "../storage.js";
import { playSound } from "../table/sound.js";
import { betweenTaps } from "../taps.js";
import { chooseRivals, inOrder, onCourseFor } from "./field.js";
import { againstWhom } from "./splits.js";

/** @import { Row } from "../gliding-list.js" */
/** @import { Runner } from "./field.js" */
/** @import { Race } from "./race.js" */

// The lists redraw on a timer, which the recordings need anyway, so that no move waits for them.
const REDRAW_MS = 250;

/** @param {Race} race @param {import("./solo.js").Solo} solo */
export function showRace(race, solo) {
  const { splits, session } = solo;
  splits.rivals = () => race.recordings;
  let [behind, lastLeft] = [0, 0];
  const strip = find(document, "[data-strip]");
  /** @type {HTMLElement | null} */
  const panel = document.querySelector("[data-race]");
  const showStrip = follow(strip, (list, runners) => showList(list, runners, stripRow));
  const showPanel =
    panel && follow(find(panel, "[data-rivals]"), (list, runners) => showRacers(list, runners.map(panelRow)));
  function draw() {
    setAttribute(strip, "inert", !race.isOn || !session.attempt);
    const runners = race.runners();
    // Among computers alone, "1st" beside a faster one would only puzzle.
    const hasCompany = runners.others.some(({ kind }) => kind === "rival");
    const split = solo.hasWon || race.isChallenge ? splits.latest : null;
    const you = { ...runners.you, split, place: hasCompany ? runners.you.place : null };
    showStrip({ ...runners, you });
    const wasBehind = behind;
    behind = runners.others.filter((other) => onCourseFor(other) < onCourseFor(you)).length;
    if (behind < wasBehind && you.left < lastLeft && session.playable && loadOptions().sound)
      playSound("overtake");
    lastLeft = you.left;
    showPanel?.(runners, { isWaiting: !session.attempt });
    if (!panel || !race.standings) return;
    // Translators: How many people have cleared today's deal.
    const cleared = ngettext("%(count)s cleared", "%(count)s cleared", race.standings.cleared);
    setText(find(panel, "[data-field]"), `${whoIsRacing(race.standings)} · ${cleared}`);
  }
  setInterval(betweenTaps, REDRAW_MS, draw);
}

/** @param {HTMLElement} list @param {(list: HTMLElement, runners: Runner[]) => void} show */
function follow(list, show) {
  /** @type {Runner[]} */
  let rivals = [];
  return (/** @type {ReturnType<Race["runners"]>} */ { you, others }, { isWaiting = false } = {}) => {
    rivals = chooseRivals(others, you.left, Number(list.dataset.rows) - 1, rivals);
    show(list, inOrder(isWaiting ? rivals : [you, ...rivals]));
  };
}

/** Returns the small print under a runner's name, or under the player's gap. @param {Runner} runner */
function stripLabel({ kind, labels, split, left, timeMs }) {
  if (labels) return labels[0];
  if (kind !== "you")
    return left ? pgettext("a rival's state", "playing") : pgettext("a rival's state", "finished");
  return split ? againstWhom(split) : formatResult(left, timeMs);
}

/** @param {string[]} parts */
const dotted = (...parts) => parts.filter(Boolean).join(" · ");

/** @param {Runner} runner @returns {Row<Runner>} */
function stripRow({ kind, name }) {
  const [label, figure, bar] = [make("small"), make("span", "visually-hidden"), make("i")];
  const who = nameText(name);
  const element = make("li", "", bar, who, " ", label, " ", figure);
  element.dataset.kind = kind;
  return {
    element,
    show(runner) {
      const place = runner.place ? ordinal(runner.place) : "";
      // A gap fills its line on a phone, so the place then leads the small print.
      if (kind === "you") setText(who, runner.split ? runner.split.gap : dotted(name, place));
      setAttribute(element, "data-has-news", Boolean(runner.split || runner.place));
      setText(label, dotted(kind === "you" && runner.split ? place : "", stripLabel(runner)));
      const result = formatResult(runner.left, runner.timeMs);
      setText(figure, result === stripLabel(runner) ? "" : result);
      bar.style.scale = `${1 - runner.left / PYRAMID_SIZE} 1`;
    },
  };
}

/** @param {Runner} runner @returns {import("../racers.js").RacerRow} */
const panelRow = ({ key, kind, name, labels, place, left, timeMs }) => ({
  ...{ key, kind, name, left },
  label: labels?.join(" · "),
  place: place ? formatNumber(place) : "",
  figure: formatResult(left, timeMs),
  isOwn: kind === "you",
});
