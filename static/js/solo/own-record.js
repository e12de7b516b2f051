// When the player's record changes, and who has it. Another tab may sign them up, finish their game or hand it in.

import { results } from "../records.js";
import { read, watch } from "../storage.js";
import { keeperFor } from "./keepers.js";

/** @import { Keeper } from "./keepers.js" */
/** @import { Page, Solo } from "./solo.js" */

/**
 * Returns whoever has the record now. A visitor's goes to the server once they have become a player, and the
 * game on the table has been handed in.
 * @param {Solo} solo @param {Page} page @returns {Keeper}
 */
export function keeperNow({ keeper, session }, page) {
  const { player } = read("visitor");
  if (page.player || page.is_framed || !player || !session.result) return keeper;
  const isKeptHere = results().some(({ token }) => token === session.attempt?.token);
  return isKeptHere ? keeper : keeperFor({ ...page, player });
}

/** Calls back after a game has ended or been handed in, in this tab or another. @param {Solo} solo @param {Page} page @param {(keeper: Keeper) => void} refresh */
export function followRecord(solo, page, refresh) {
  const { session } = solo;
  /** @type {number | undefined} */
  let timer;
  // A batch of games leaves storage one by one, and a restart ends one game as it starts the next.
  function refreshSoon() {
    clearTimeout(timer);
    timer = setTimeout(() => refresh(keeperNow(solo, page)));
  }
  session.on("ended", refreshSoon);
  session.on("game", () => session.result && refreshSoon());
  addEventListener("games-saved", refreshSoon);
  watch((name, removed) => removed && /^(result|outbox):/.test(name) && refreshSoon());
}
