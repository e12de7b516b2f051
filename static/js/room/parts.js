// The pieces and phrases that a room's views share.

import { find } from "../dom.js";
import { cardsLeft, formatClock, formatTime } from "../format.js";
import { showList } from "../gliding-list.js";
import { gettext, ngettext, pgettext } from "../language.js";

/** @import { Racer, Round } from "./model.js" */

/** @template {Element} [T=HTMLElement] @param {string} name @returns {T} */
export const part = (name) => find(document, `[data-room="${name}"]`);

/** @param {string} action */
export const button = (action) => find(document, `[data-do="${action}"]`);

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

/**
 * Fills a list whose rows are drawn afresh when their items change.
 * @template {object} Item @param {HTMLElement} list @param {Item[]} items @param {(item: Item) => HTMLElement} draw
 */
export const fill = (list, items, draw) => showList(list, items, (item) => ({ element: draw(item) }));
