import "../site.js";
import { giveWay, setUpPage } from "../setting-up.js";
import { tellCards } from "../solo/cards.js";
import { showFigures } from "../solo/figures.js";
import { offerToInstall } from "../solo/home-screen.js";
import { watchMidnight } from "../solo/midnight.js";
import { followNextCup } from "../solo/next-cup.js";
import { ownDay, unlistedPlaces } from "../solo/own-day.js";
import { Race } from "../solo/race.js";
import { showRace } from "../solo/rivals.js";
import { readPage, Solo } from "../solo/solo.js";
import { fillStartCard, showOwnDay } from "../solo/start-card.js";
import { showWeek } from "../solo/week.js";
import { followStandings, showLeaders, wireListSwitch } from "../standings.js";
import { fillOwnPart, ownPage, serverNow } from "../who.js";

const page = { ...readPage(), ...ownPage };
const date = () => String(page.daily?.date);
const { player } = document.body.dataset;
offerToInstall(page.player);

setUpPage(async () => {
  await giveWay();
  page.now = serverNow();
  const solo = new Solo(page, { verdictOn: (timeMs) => race.verdictOn(timeMs) });
  /** @type {Race} */
  const race = new Race(solo.session, page, player);
  solo.followPlayer();

  await giveWay();
  ownDay.load(page);
  ownDay.follow(solo.session);
  showRace(race, solo);
  showFigures(solo, page);
  const redrawWeek = showWeek(solo, page);
  const clubs = [...document.querySelectorAll('[data-own="clubs"] a')];
  tellCards({ clubLinks: clubs.map((link) => String(link.getAttribute("href"))) });
  fillStartCard(solo, page, date());
  ownDay.on("change", () => showOwnDay(page, date()));

  await giveWay();
  solo.resumeOrWait();

  // The rest formats times, which first loads the browser's locale data. The table need not wait for that.
  await giveWay();
  followNextCup(page, solo.session);
  /** @type {HTMLElement | null} */
  const panel = document.querySelector("[data-race]");
  if (!panel) return;
  followLeaders(panel, solo, race);
  watchMidnight(solo, page, fillOwnPart, () => {
    race.startAfresh();
    ownDay.load(page);
    redrawWeek();
    fillStartCard(solo, page, date());
  });
});

/** @param {HTMLElement} panel @param {Solo} solo @param {Race} race */
function followLeaders(panel, solo, race) {
  const draw = () =>
    race.standings && showLeaders(panel, race.standings, player, unlistedPlaces(ownDay.standingOn(date())));
  wireListSwitch(panel, draw);
  ownDay.on("change", draw);
  followStandings(solo.session, date, (standings) => {
    race.hear(standings);
    ownDay.hear(standings);
    draw();
  });
}
