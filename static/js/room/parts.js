// The pieces and phrases that a room's views share.

import { find, make, nameText } from "../dom.js";
import { formatClock, formatTime, plural } from "../format.js";

/** @import { Racer, Round } from "./model.js" */

/** @template {Element} [T=HTMLElement] @param {string} name @returns {T} */
export const part = (name) => find(document, `[data-room="${name}"]`);

/** @param {string} action */
export const button = (action) => find(document, `[data-do="${action}"]`);

/**
 * Returns an element for a racer's name. A nickname is always labelled, so that it cannot pass for an
 * account.
 * @param {{name: string, kind: string, computer?: boolean}} who
 */
export const nameOf = ({ name, kind, computer }) =>
  make(
    "span",
    "room-name",
    nameText(name.replace(" (computer)", "")),
    ...(kind === "account" ? [] : [" ", make("small", "", computer ? "computer" : kind)]),
  );

/** @param {Racer} racer */
export const resultOf = ({ time_ms: time, left, forfeit }) =>
  forfeit ? "Out" : time === null ? `${plural(left ?? 0, "card")} left` : formatTime(time);

/** @param {Round} round */
export const roundName = ({ number, of }) => (of === 1 ? "The race" : `Round ${number} of ${of}`);

/** @param {Round} round @param {number} now */
export const timeLeft = (round, now) =>
  `${formatClock(round.cap_at - Math.max(now, round.starts_at) + 999)} left`;

/** @type {WeakMap<Element, string>} */
const drawn = new WeakMap();

/**
 * Fills a list, unless it shows these items already: its focus and its animations are then left alone.
 * @template Item @param {Element} list @param {Item[]} items @param {(item: Item) => Node} draw
 */
export function fill(list, items, draw) {
  const summary = JSON.stringify(items);
  if (drawn.get(list) === summary) return;
  drawn.set(list, summary);
  list.replaceChildren(...items.map(draw));
}
