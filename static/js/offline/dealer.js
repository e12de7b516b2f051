// Deals a practice game without the server.

import { read, write } from "../storage.js";
import { dealCards, LAST_DEAL } from "./shuffle.js";
import { SPARE_DEALS } from "./spare-deals.js";

/** @import { Wanted } from "../solo/games.js" */

const DEALS_REMEMBERED = 150;

/** @param {number} count */
const below = (count) => Math.floor(Math.random() * count);

/** Picks a spare deal, avoiding those that were dealt recently. @param {number} passes @param {string} [difficulty] */
function spareDeal(passes, difficulty) {
  const kind = difficulty ? SPARE_DEALS[passes][difficulty] : Object.values(SPARE_DEALS[passes]).flat();
  const dealt = [read("spares").dealt ?? []].flat();
  const fresh = kind.filter((deal) => !dealt.includes(deal));
  const deal = fresh.length ? fresh[below(fresh.length)] : dealt.find((each) => kind.includes(each));
  write("spares", { dealt: [...dealt.filter((each) => each !== deal), deal].slice(-DEALS_REMEMBERED) });
  return Number(deal);
}

/** @param {Exclude<Wanted, {daily: string}>} wanted */
export function dealAlone(wanted) {
  const { passes } = wanted;
  const drawn = "random" in wanted && wanted.random === "winnable" && spareDeal(passes, wanted.difficulty);
  const deal = "deal" in wanted ? wanted.deal : drawn || below(LAST_DEAL + 1);
  return { deal, passes, cards: dealCards(deal) };
}
