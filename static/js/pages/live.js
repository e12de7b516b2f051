// The watchers' page and its overlay, which has only some of the parts.

import "../site.js";
import { find, setText } from "../dom.js";
import { formatClock, formatDate, whoIsRacing } from "../format.js";
import { GlidingList } from "../gliding-list.js";
import { gettext, ngettext, pgettext } from "../language.js";
import { showBroadcast } from "../live/broadcast.js";
import { finishRow, offerFullScreen, racerRow, resultRow } from "../live/rows.js";
import { Socket } from "../socket.js";
import { hearStandings, listedIn, wireListSwitch } from "../standings.js";

/** @import { Standings } from "../standings.js" */

const TICK_MS = 250;

const root = find(document, "[data-live]");
const racers = new GlidingList(find(root, '[data-list="live"]'), racerRow);
const leaders = new GlidingList(find(root, '[data-list="leaders"]'), resultRow);
/** @type {HTMLElement | null} */ const feedList = root.querySelector('[data-list="recent"]');
const feed = feedList && new GlidingList(feedList, finishRow);
const socket = new Socket("/ws/v1/standings/today?guest=1&standings=compact");

/** @type {Standings | null} Null while the link is down. */ let latest = null;
let receivedAt = 0;

/** @param {string} part @param {string} text */
function write(part, text) {
  const element = root.querySelector(`[data-${part}]`);
  if (element) setText(element, text);
}

/** Advances the clocks, since standings come only when something changes. */
function tick() {
  if (!latest) return;
  const since = performance.now() - receivedAt;
  racers.show(
    latest.live.map((racer) => ({
      ...racer,
      key: racer.guest ? String(racer.started_at) : racer.name,
      elapsed_ms: racer.elapsed_ms + since,
    })),
  );
  const now = latest.now + since;
  leaders.show(latest[listedIn(root)]);
  feed?.show(
    latest.recent.map((win) => ({ ...win, key: String(win.attempt), agoMs: now - win.finished_at })),
  );
  write("countdown", formatClock(latest.ends_at - latest.now - since));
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
showBroadcast(find(document, "[data-broadcast]"));
