// What more than one kind of room says.

import { gettext, ngettext, pgettext } from "../../language.js";
import { present } from "../model.js";

/** @param {import("../model.js").State} state */
export const playersHere = (state) =>
  ngettext("%(count)s player here", "%(count)s players here", present(state).length);

/** @param {number} moment @param {number} now */
export const secondsUntil = (moment, now) => Math.max(0, Math.ceil((moment - now) / 1000));

/** @param {number} dueAt @param {number} now */
export function startingIn(dueAt, now) {
  const seconds = secondsUntil(dueAt, now);
  return seconds ? gettext("Starting in %(seconds)s…", { seconds }) : gettext("Shuffling…");
}

/** @param {NonNullable<import("../model.js").Racer["rating"]>} rating */
export function ratingText({ score, change, provisional }) {
  const signed = `${change < 0 ? "−" : "+"}${Math.abs(change)}`;
  const text = gettext("Rating %(rating)s (%(change)s)", { rating: String(score), change: signed });
  return provisional ? `${text} · ${pgettext("a rating", "provisional")}` : text;
}
