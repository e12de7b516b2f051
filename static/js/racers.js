// A racer's name and row, wherever racers are listed. static/css/racers.css styles them.

import { miniPyramid, showLeft } from "./board/mini.js";
import { make, nameText, setAttribute, setText } from "./dom.js";
import { showList } from "./gliding-list.js";
import { pgettext } from "./language.js";
import { shortName } from "./names.js";
import { PYRAMID_SIZE } from "./rules.js";

/** @typedef {{name: string, kind?: string, computer?: boolean, label?: string}} Named */
/**
 * @typedef {object} RowParts
 * @property {string} [key] What tells this racer from the others, if their name does not.
 * @property {string} [place]
 * @property {number} [left] Their cards left, to be drawn as a small pyramid.
 * @property {string} [detail] Small print before the figure.
 * @property {string} figure
 * @property {string} [profile] The address that the name opens.
 * @property {string} [replay] The address that the figure opens.
 * @property {string} [status]
 * @property {boolean} [isOwn]
 * @property {boolean} [isPicked] Absent where this racer cannot be picked.
 */
/** @typedef {Named & RowParts} RacerRow */

/** @type {Record<string, string>} */
const LABELS = {
  computer: pgettext("label beside a racer's name", "computer"),
  ghost: pgettext("label beside a racer's name", "ghost"),
  guest: pgettext("label beside a racer's name", "guest"),
};

/**
 * Returns an element for a racer's name. A nickname is always labelled, so that it cannot pass for an
 * account.
 * @param {Named} who
 */
export function nameOf({ name, kind = "account", computer, label = LABELS[computer ? "computer" : kind] }) {
  const element = make("span", "racer-name", nameText(shortName(name)));
  if (label) element.append(" ", make("small", "", label));
  return element;
}

/**
 * Shows these racers in a list. With `onPick`, each name is a button.
 * @template {RacerRow} Racer
 * @param {HTMLElement} list @param {Racer[]} racers @param {(racer: Racer) => void} [onPick]
 */
export function showRacers(list, racers, onPick) {
  const keyed = racers.map((racer) => ({ ...racer, key: racer.key ?? racer.name }));
  showList(list, keyed, (racer) => makeRow(racer, onPick));
}

/**
 * @template {RacerRow} Racer
 * @param {Racer} first @param {(racer: Racer) => void} [onPick] @returns {import("./gliding-list.js").Row<Racer>}
 */
function makeRow(first, onPick) {
  const place = make("span", "racer-place");
  const who = make(onPick ? "button" : "a", "racer-who");
  const detail = make("span", "racer-detail");
  const figure = make("a", "racer-figure");
  const element = make("li", "racer", place, who, detail, figure);
  const pyramid = first.left === undefined ? null : miniPyramid();
  if (pyramid) {
    pyramid.ariaHidden = "true";
    place.after(pyramid);
  }
  let latest = first;
  let naming = "";
  element.addEventListener("click", () => latest.isPicked !== undefined && onPick?.(latest));

  /** @param {Racer} racer */
  function show(racer) {
    latest = racer;
    const newNaming = JSON.stringify([racer.name, racer.kind, racer.label]);
    if (newNaming !== naming) who.replaceChildren(nameOf(racer));
    naming = newNaming;
    setText(place, racer.place ?? "");
    setText(detail, racer.detail ?? "");
    setText(figure, racer.figure);
    setAttribute(who, "href", racer.profile ?? null);
    setAttribute(figure, "href", racer.replay ?? null);
    setAttribute(element, "data-kind", racer.kind ?? null);
    setAttribute(element, "data-status", racer.status ?? null);
    setAttribute(element, "aria-current", racer.isOwn ? "true" : null);
    if (onPick) {
      setAttribute(who, "disabled", racer.isPicked === undefined);
      setAttribute(who, "aria-pressed", racer.isPicked?.toString() ?? null);
    }
    if (pyramid && racer.left !== undefined) {
      showLeft(pyramid, racer.left);
      element.style.setProperty("--progress", `${100 - (100 * racer.left) / PYRAMID_SIZE}%`);
    }
  }
  return { element, show };
}
