import { find } from "../dom.js";
import { showFigures } from "../solo/figures.js";
import { watchMidnight } from "../solo/midnight.js";
import { Rivals } from "../solo/rivals.js";
import { readPage, Solo } from "../solo/solo.js";
import { followStandings, showBestTimes } from "../standings.js";

const page = readPage();
const solo = new Solo(page);
showFigures(solo.session, page);
solo.resumeOrWait();

// A reload just after midnight lands on the new deal, so point the way back to the game in hand.
const unfinished = solo.shelf
  .all()
  .find(({ daily, log }) => daily && daily !== page.daily?.date && log.length);
if (unfinished)
  Object.assign(find(document, "[data-unfinished]"), { href: `/?day=${unfinished.daily}`, hidden: false });

/** @type {HTMLElement | null} */
const race = document.querySelector("[data-race]");
if (race && page.daily) {
  const { player } = document.body.dataset;
  const rivals = new Rivals(race, solo.session, page.daily.date, player);
  followStandings(solo.session, page.daily.date, (standings) => {
    rivals.show(standings);
    showBestTimes(race, standings, player);
  });
  watchMidnight(solo, page.daily.ends_at);
}
