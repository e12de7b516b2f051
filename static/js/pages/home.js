import { find } from "../dom.js";
import { showCleared } from "../solo/cleared.js";
import { showFigures } from "../solo/figures.js";
import { watchMidnight } from "../solo/midnight.js";
import { Race } from "../solo/race.js";
import { showRace } from "../solo/rivals.js";
import { readPage, Solo } from "../solo/solo.js";
import { followStandings, showBestTimes } from "../standings.js";

const page = readPage();
const daily = /** @type {NonNullable<typeof page.daily>} */ (page.daily);
const { player } = document.body.dataset;
const solo = new Solo(page, { verdictOn: (timeMs) => race.verdictOn(timeMs) });
/** @type {Race} */
const race = new Race(solo.session, daily.date, player);
showRace(race);
showFigures(solo.session, page);
showCleared(page);
solo.resumeOrWait();

// A reload just after midnight lands on the new deal, so point the way back to the game in hand.
const unfinished = solo.shelves.begun().find((game) => game.daily && game.daily !== daily.date);
if (unfinished)
  Object.assign(find(document, "[data-unfinished]"), { href: `/?day=${unfinished.daily}`, hidden: false });

/** @type {HTMLElement | null} */
const panel = document.querySelector("[data-race]");
if (panel) {
  followStandings(solo.session, daily.date, (standings) => {
    race.hear(standings);
    showBestTimes(panel, standings, player);
  });
  watchMidnight(solo, daily);
}
