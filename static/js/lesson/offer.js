// The lesson on the habits is offered on the result of a browser's first lost game, and never again.

import { read, write } from "../storage.js";

/**
 * Says whether this lost attempt is the first, and the lesson has not been opened.
 * @param {Pick<import("../shelf.js").Attempt, "token">} attempt
 */
export function isFirstLoss({ token }) {
  const { offeredAt = token, level } = read("habits");
  if (level || offeredAt !== token) return false;
  write("habits", { offeredAt });
  return true;
}
