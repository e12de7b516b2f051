import { copyOnClick } from "../clipboard.js";
import { reportHeight, tellHost } from "../host.js";
import { dealAlone } from "../offline/dealer.js";
import { expireIdle } from "../outbox.js";
import { ignoreDoubleTaps } from "../presses.js";
import { Socket } from "../socket.js";
import { anyDeal, openPractice } from "../solo/deals.js";
import { showFigures } from "../solo/figures.js";
import { watchMidnight } from "../solo/midnight.js";
import { ownDay, unlistedPlaces } from "../solo/own-day.js";
import { Race } from "../solo/race.js";
import { Reader } from "../solo/reader.js";
import { greetReader } from "../solo/returning-reader.js";
import { showRace } from "../solo/rivals.js";
import { readPage, Solo } from "../solo/solo.js";
import { hearStandings, showLeaders, wireListSwitch } from "../standings.js";
import { betweenTaps } from "../taps.js";

const page = readPage();
expireIdle(page.now);
copyOnClick();
ignoreDoubleTaps();
const solo = new Solo(page, {
  dealAlone,
  anyDeal,
  verdictOn: (timeMs) => (race?.isOn ? race.verdictOn(timeMs) : []),
});
const { session } = solo;
ownDay.follow(session);
/** @type {HTMLElement | null} */
const clubTable = document.querySelector("[data-club]");
const reader = clubTable ? new Reader(clubTable, solo) : undefined;
/** @type {Race | null} */
const race = document.querySelector("[data-strip]") ? new Race(session, page, undefined, reader) : null;
if (race) {
  showRace(race, solo);
  if (page.daily) hearStandings(session.socket, (standings) => race.hear(standings));
}

/** @param {string} type */
const tell = (type, details = {}) => tellHost(type, { deal: session.attempt?.deal ?? page.deal, ...details });

let started = "";
session.on("game", () => {
  const token = session.attempt?.token ?? "";
  if (token !== started && !session.result && !session.game?.log.length) tell("start");
  started = token;
});

session.on("move", (_, before) => {
  const position = session.game?.position;
  if (position?.status === "stuck" && before.status !== "stuck") tell("stuck", { left: position.left });
});
session.on("ended", ({ status, time_ms, moves }) => status === "won" && tell("won", { time_ms, moves }));

tell("ready");
const greet = document.querySelector("[data-week]") ? greetReader(solo, page) : () => {};
showFigures(solo, page);
openPractice(solo, page);
if (page.daily && page.daily.ends_at > page.now)
  watchMidnight(
    solo,
    page,
    async () => ({}),
    () => {
      race?.startAfresh();
      greet();
    },
  );

/** @type {HTMLElement | null} */
const leaders = document.querySelector("[data-leaders]");
if (leaders) {
  // The leaderboard has its own socket, since a game that runs past midnight is sent its own day's standings.
  const watcher = new Socket("/ws/v1/standings/today?guest=1&standings=compact");
  /** @type {import("../standings.js").Standings | undefined} */
  let latest;
  const draw = () =>
    latest && showLeaders(leaders, latest, undefined, unlistedPlaces(ownDay.standingOn(latest.date)));
  wireListSwitch(leaders, draw);
  ownDay.on("change", draw);
  hearStandings(watcher, (standings) => {
    latest = standings;
    betweenTaps(() => {
      ownDay.hear(standings);
      draw();
    });
  });
}
// A list takes its room from the cards while it stands under them.
const listHeight = () => (innerWidth < 704 && document.querySelector(".framed-leaders") ? 120 : 0);
reportHeight(() => Math.min(700, Math.max(620, innerWidth * 0.78)) + listHeight());
