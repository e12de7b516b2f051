// A result's words about the people whom its player knows.

import { formatList } from "../format.js";
import { gettext, pgettext } from "../language.js";
import { shownName } from "../names.js";

/** @typedef {{beat: string[], lost_to: string[], beat_more: boolean, lost_to_more: boolean}} Friends */

/** @param {string[]} names @param {boolean} hasMore */
function listed(names, hasMore) {
  const isolated = names.map((name) => `\u2068${shownName(name)}\u2069`);
  return formatList(hasMore ? [...isolated, pgettext("the last in a list of players", "others")] : isolated);
}

/** @param {Friends} friends */
export function friendsLine({ beat, lost_to: lostTo, beat_more: beatMore, lost_to_more: lostToMore }) {
  const sentences = [];
  if (beat.length)
    sentences.push(gettext("Your first try beat %(names)s.", { names: listed(beat, beatMore) }));
  if (lostTo.length)
    sentences.push(gettext("Ahead of you: %(names)s.", { names: listed(lostTo, lostToMore) }));
  return sentences.join(" ");
}
