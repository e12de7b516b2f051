import "../site.js";
import { showNextCup } from "../solo/cup-line.js";
import { showFigures } from "../solo/figures.js";
import { watchMidnight } from "../solo/midnight.js";
import { ownDay, unlistedPlaces } from "../solo/own-day.js";
import { Race } from "../solo/race.js";
import { showRace } from "../solo/rivals.js";
import { readPage, Solo } from "../solo/solo.js";
import { fillStartCard, showOwnDay } from "../solo/start-card.js";
import { showWeek } from "../solo/week.js";
import { followStandings, showLeaders, wireListSwitch } from "../standings.js";
import { fillOwnPart, ownPage, serverNow } from "../who.js";

const page = { ...readPage(), ...ownPage, now: serverNow() };
const date = () => String(page.daily?.date);
const { player } = document.body.dataset;
const solo = new Solo(page, { verdictOn: (timeMs) => race.verdictOn(timeMs) });
/** @type {Race} */
const race = new Race(solo.session, page, player);
ownDay.load(page);
ownDay.follow(solo.session);
showRace(race, solo);
showFigures(solo, page);
const redrawWeek = showWeek(solo, page);
fillStartCard(solo, page, date());
ownDay.on("change", () => showOwnDay(page, date()));
showNextCup(page, () => solo.session.socket.now());
solo.followPlayer();
solo.resumeOrWait();

/** @type {HTMLElement | null} */
const panel = document.querySelector("[data-race]");
if (panel) {
  const drawLeaders = () =>
    race.standings && showLeaders(panel, race.standings, player, unlistedPlaces(ownDay.standingOn(date())));
  wireListSwitch(panel, drawLeaders);
  ownDay.on("change", drawLeaders);
  followStandings(solo.session, date, (standings) => {
    race.hear(standings);
    ownDay.hear(standings);
    drawLeaders();
  });
  watchMidnight(solo, page, fillOwnPart, () => {
    race.startAfresh();
    ownDay.load(page);
    redrawWeek();
    fillStartCard(solo, page, date());
  });
}
