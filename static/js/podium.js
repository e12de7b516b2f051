// A podium. templates/game/podium.html is its twin, for pages that the server draws.

import { make } from "./dom.js";
import { ordinal } from "./format.js";
import { showList } from "./gliding-list.js";
import { ngettext } from "./language.js";
import { nameOf } from "./racers.js";

/** @typedef {import("./racers.js").Named & {place: number | null, figure: string}} Step */

/** Returns the podium's three steps. A tie that runs past them shares one step. @param {Step[]} order */
export function steps(order) {
  if (order.length < 4 || order[3].place !== order[2].place) return order.slice(0, 3);
  const tied = order.filter(({ place }) => place === order[2].place);
  const name = ngettext("%(count)s tied", "%(count)s tied", tied.length);
  const { place, figure } = tied[0];
  return [...order.slice(0, order.indexOf(tied[0])), { name, place, figure }];
}

/** @param {HTMLElement} podium @param {Step[]} order Everyone who may have a step, best first. */
export function showPodium(podium, order) {
  showList(podium, steps(order), (step) => {
    const block = make("span", "podium-step", ordinal(step.place ?? 0));
    const element = make("li", "", nameOf(step), make("span", "podium-figure", step.figure), block);
    element.dataset.place = String(step.place);
    return { element };
  });
}
