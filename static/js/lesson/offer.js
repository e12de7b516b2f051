// The lesson on the habits is offered during a browser's first lost game, and never again.

import { gettext } from "../language.js";
import { read, write } from "../storage.js";

/**
 * Returns the offer, if this lost attempt is the first and the lesson has not been opened.
 * @param {import("../shelf.js").Attempt} attempt @returns {import("../table/notices.js").Offer[]}
 */
export function habitsOffers({ token }) {
  const { offeredAt = token, level } = read("habits");
  if (level || offeredAt !== token) return [];
  write("habits", { offeredAt });
  return [{ label: gettext("Learn two habits"), href: "/learn/habits/" }];
}
