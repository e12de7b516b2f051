// The pieces and phrases that a room's views share.

import { find, make, nameText } from "../dom.js";
import { cardsLeft, formatClock, formatTime } from "../format.js";
import { gettext, ngettext, pgettext } from "../language.js";
import { shortName } from "../names.js";

/** @import { Racer, Round } from "./model.js" */

/** @type {Record<string, string>} */
const KINDS = {
  computer: pgettext("label beside a racer's name", "computer"),
  ghost: pgettext("label beside a racer's name", "ghost"),
  guest: pgettext("label beside a racer's name", "guest"),
};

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
    nameText(shortName(name)),
    ...(kind === "account" ? [] : [" ", make("small", "", KINDS[computer ? "computer" : kind] ?? kind)]),
  );

/** @param {number} count */
export const pointsText = (count) => ngettext("%(count)s point", "%(count)s points", count);

/** @param {Racer} racer */
export const resultOf = ({ time_ms: time, left, forfeit }) =>
  forfeit
    ? pgettext("a racer's result: removed, or walked out", "Out")
    : time === null
      ? cardsLeft(left ?? 0)
      : formatTime(time);

/** @param {Round} round */
export const roundName = ({ number, of: total }) =>
  total === 1 ? gettext("The race") : gettext("Round %(number)s of %(total)s", { number, total });

/** @param {Round} round @param {number} now */
export const timeLeft = (round, now) =>
  gettext("%(time)s left", { time: formatClock(round.cap_at - Math.max(now, round.starts_at) + 999) });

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
