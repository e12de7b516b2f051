// The watchers' page and its overlay, which has only some of the parts.

import "../site.js";
import { find, setText } from "../dom.js";
import { formatClock, formatDate, whoIsRacing } from "../format.js";
import { gettext, ngettext, pgettext } from "../language.js";
import { showBroadcast } from "../live/broadcast.js";
import { formatAgo, offerFullScreen, profileOf, racingRows, resultRow } from "../live/rows.js";
import { showRacers } from "../racers.js";
import { Socket } from "../socket.js";
import { hearStandings, listedIn, wireListSwitch } from "../standings.js";
import { keepAwake } from "../wake-lock.js";

/** @import { Standings } from "../standings.js" */

const TICK_MS = 250;

const root = find(document, "[data-live]");
const socket = new Socket("/ws/v1/standings/today?guest=1&standings=compact");

/** @type {Standings | null} Null while the link is down. */ let latest = null;
let receivedAt = 0;

/** @param {string} part @param {string} text */
function write(part, text) {
  const element = root.querySelector(`[data-${part}]`);
  if (element) setText(element, text);
}

/** @param {string} name @param {import("../racers.js").RacerRow[]} rows */
function list(name, rows) {
  const element = root.querySelector(`[data-list="${name}"]`);
  if (element instanceof HTMLElement) showRacers(element, rows);
}

/** Advances the clocks, since standings come only when something changes. */
function tick() {
  if (!latest) return;
  const since = performance.now() - receivedAt;
  const now = latest.now + since;
  const racing = racingRows(latest.live, since);
  list(
    "live",
    racing.map((row) => ({ ...row, profile: row.guest ? undefined : profileOf(row.name) })),
  );
  list("leaders", latest[listedIn(root)].map(resultRow));
  list(
    "recent",
    latest.recent.map((win) => ({
      ...resultRow(win),
      key: String(win.attempt),
      detail: formatAgo(now - win.finished_at),
    })),
  );
  write("countdown", formatClock(latest.ends_at - now));
}

hearStandings(socket, (standings) => {
  [latest, receivedAt] = [standings, performance.now()];
  root.dataset.live = "on";
  write("status", pgettext("happening now", "Live"));
  const date = formatDate(standings.date, { dateStyle: "long" });
  write("day", gettext("%(date)s · deal %(deal)s", { date, deal: String(standings.deal) }));
  write("racing", whoIsRacing(standings));
  write("cleared", ngettext("%(count)s cleared", "%(count)s cleared", standings.cleared));
  tick();
});
socket.on("close", () => {
  latest = null;
  root.dataset.live &&= "off";
  write("status", gettext("Reconnecting"));
});
setInterval(tick, TICK_MS);
wireListSwitch(root, tick);

offerFullScreen();
if (!root.matches(".overlay")) keepAwake();
showBroadcast(find(document, "[data-broadcast]"));
