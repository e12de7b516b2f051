// A club's page and its projector view. The live field comes by socket, and the server redraws the leaderboards.

import "../site.js";
import { fetchPage, find, renewParts, setText } from "../dom.js";
import { gettext } from "../language.js";
import { offerFullScreen, racingRows } from "../live/rows.js";
import { showRacers } from "../racers.js";
import { Socket } from "../socket.js";
import { keepAwake } from "../wake-lock.js";

/** @import { ClubStandings } from "../standings.js" */

/** @type {{key: string, date: string, revision: number}} */
const page = JSON.parse(find(document, "#page-data").textContent ?? "");
const TICK_MS = 250;

let latestRevision = page.revision;
let isRedrawing = false;

/**
 * Fetches the leaderboards again if they have changed. Each watcher asks at its own moment, and less often in
 * a large club.
 * @param {number} members
 */
async function redraw(members) {
  if (isRedrawing || document.hidden || page.revision === latestRevision) return;
  isRedrawing = true;
  const wanted = latestRevision;
  const fresh = await fetchPage(location.href);
  if (fresh) {
    renewParts(fresh);
    page.revision = wanted;
  }
  await new Promise((resume) => setTimeout(resume, (1000 + 20 * members) * (0.5 + Math.random())));
  isRedrawing = false;
}

/** @param {HTMLElement} list */
function watch(list) {
  const socket = new Socket(`/ws/v1/club/${page.key}`);
  /** @type {ClubStandings | null} */ let latest = null;
  let receivedAt = 0;

  function tick() {
    if (!latest) return;
    showRacers(list, racingRows(latest.live, performance.now() - receivedAt));
    redraw(latest.members);
  }

  socket.on("club", (/** @type {ClubStandings} */ standings) => {
    if (standings.date > page.date) [page.date, page.revision] = [standings.date, -1];
    [latest, receivedAt, latestRevision] = [standings, performance.now(), standings.revision];
    setText(find(document, "[data-link]"), gettext("Nobody just now."));
    tick();
  });
  socket.on("close", () => {
    latest = null;
    showRacers(list, []);
    setText(find(document, "[data-link]"), gettext("Reconnecting…"));
  });
  // The page at this URL now says what became of the club.
  socket.on("error", ({ code }) => code === "no_such_club" && location.reload());
  setInterval(tick, TICK_MS);
}

/** @type {HTMLElement | null} */
const list = document.querySelector('[data-list="live"]');
if (list) watch(list);
offerFullScreen();
keepAwake(Boolean(document.querySelector(".projector")));
