import "../site.js";
import { showNextCup } from "../solo/cup-line.js";
import { showFigures } from "../solo/figures.js";
import { watchMidnight } from "../solo/midnight.js";
import { Race } from "../solo/race.js";
import { showRace } from "../solo/rivals.js";
import { readPage, Solo } from "../solo/solo.js";
import { fillStartCard } from "../solo/start-card.js";
import { showWeek } from "../solo/week.js";
import { followStandings, showBestTimes } from "../standings.js";
import { fillOwnPart, ownPage, serverNow } from "../who.js";

const page = { ...readPage(), ...ownPage, now: serverNow() };
const date = () => String(page.daily?.date);
const { player } = document.body.dataset;
const solo = new Solo(page, { verdictOn: (timeMs) => race.verdictOn(timeMs) });
/** @type {Race} */
const race = new Race(solo.session, page, player);
showRace(race, solo);
showFigures(solo, page);
const redrawWeek = showWeek(solo, page);
fillStartCard(solo, page, date());
showNextCup(page, () => solo.session.socket.now());
solo.followPlayer();
solo.resumeOrWait();

/** @type {HTMLElement | null} */
const panel = document.querySelector("[data-race]");
if (panel) {
  followStandings(solo.session, date, (standings) => {
    race.hear(standings);
    showBestTimes(panel, standings, player);
  });
  watchMidnight(solo, page, fillOwnPart, () => {
    race.startAfresh();
    redrawWeek();
    fillStartCard(solo, page, date());
  });
}
