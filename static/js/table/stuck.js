// What is stuck, told from the cards in view. It needs no solver, so it has no price.

import { faceText } from "../board/small-cards.js";
import { rankName } from "../board/words.js";
import { formatList } from "../format.js";
import { gettext } from "../language.js";
import { cardValue, KING } from "../rules.js";

/** @param {import("../rules.js").Position} position */
export function describeStuck(position) {
  const free = position.freeCards.filter((card) => !position.talon.includes(card));
  const cards = formatList(free.map(faceText));
  if (free.length > 1)
    return gettext("You’re stuck. %(cards)s are free, but no partner for any of them can be reached.", {
      cards,
    });
  const rank = rankName(KING - cardValue(free[0]));
  return gettext("You’re stuck. Only %(cards)s is free, and no %(rank)s can be reached.", { cards, rank });
}
