// Shows an embed's reader their own day, as the home page does, and offers to take their win to the site.

import { keepLink } from "../carry.js";
import { find } from "../dom.js";
import { tellCards } from "./cards.js";
import { offerEarlierWins } from "./earlier-win.js";
import { ownDay } from "./own-day.js";
import { fillStartCard, showOwnDay } from "./start-card.js";
import { showWeek } from "./week.js";

/**
 * Fills in the Start card. Returns a function that does so again, for a new day.
 * @param {import("./solo.js").Solo} solo @param {import("./solo.js").Page} page
 */
export function greetReader(solo, page) {
  const keeper = /** @type {import("./keepers.js").FrameKeeper} */ (solo.keeper);
  const date = () => String(page.daily?.date);
  const { keepAt } = find(document, ".framed").dataset;
  const redrawWeek = showWeek(solo, page);

  function offerToKeep() {
    tellCards({ keepLink: keepAt && keepLink(solo.session.attempt?.daily ?? date(), keepAt) });
  }

  function greet() {
    redrawWeek();
    fillStartCard(solo, page, date());
    offerToKeep();
    ownDay.load(page, keeper.secret);
  }

  ownDay.on("change", () => showOwnDay(page, date()));
  solo.session.on("ended", offerToKeep);
  offerEarlierWins(null, keeper);
  greet();
  return greet;
}
