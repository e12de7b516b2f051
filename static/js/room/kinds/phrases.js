// What more than one kind of room says.

import { gettext, ngettext } from "../../language.js";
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
