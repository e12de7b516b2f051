import { anyDeal, openPractice } from "../solo/deals.js";
import { showFigures } from "../solo/figures.js";
import { watchMidnight } from "../solo/midnight.js";
import { readPage, Solo } from "../solo/solo.js";
import { followStandings, showBestTimes } from "../standings.js";

// The frame plays as a guest even for a visitor who is signed in.
const socketQuery = "?guest=1";
const page = readPage();
const solo = new Solo(page, { anyDeal, socketQuery });
const { session } = solo;

/** Any site may host the frame, and these messages hold nothing private. @param {string} type */
function tellHost(type, details = {}) {
  parent.postMessage(
    { source: "pyramid-race", type, deal: session.attempt?.deal ?? page.deal, ...details },
    "*",
  );
}

session.on("move", (_, before) => {
  const position = session.game?.position;
  if (position?.status === "stuck" && before.status !== "stuck") tellHost("stuck", { left: position.left });
});
session.on("ended", ({ status, time_ms, moves }) => status === "won" && tellHost("won", { time_ms, moves }));

showFigures(session, page);
openPractice(solo, page);
if (page.daily && page.daily.ends_at > page.now) watchMidnight(solo, page.daily.ends_at);

/** @type {HTMLElement | null} */
const leaders = document.querySelector("[data-leaders]");
if (leaders) {
  followStandings(
    session,
    String(leaders.dataset.leaders),
    (standings) => showBestTimes(leaders, standings),
    socketQuery,
  );
}
tellHost("ready");
