// Keeps the watchers' page, or its overlay, in step with the game that is on.

import { fetchPage, find, renewParts, setAttribute, setText } from "../dom.js";
import { formatClock, formatDate } from "../format.js";
import { formatNumber, gettext, locale, ngettext, pgettext } from "../language.js";
import { localTime } from "../local-times.js";
import { shownName } from "../names.js";
import { showRacers } from "../racers.js";
import { Socket } from "../socket.js";
import { serverNow } from "../who.js";
import { Showing } from "./recording.js";
import { figureOf, Stage } from "./boards.js";

/** @import { Show, Standing } from "./recording.js" */

const TICK_MS = 100;
// A recording's last move stays on the screen for this long.
const LAST_MOVE_MS = 2000;
const collator = new Intl.Collator(locale);
const KINDS = {
  live: pgettext("happening now", "Live"),
  recording: pgettext("noun, a race that is not live", "Recording"),
  computers: gettext("Computers"),
};

/** @param {HTMLElement} root */
export function showBroadcast(root) {
  const socket = new Socket("/ws/v1/live?guest=1", serverNow());
  const showing = new Showing();
  const stage = root.querySelector("[data-screen]") ? new Stage(root) : null;
  /** @type {HTMLSelectElement | null} */ const chooser = root.querySelector("[data-chooser]");
  /** @type {number | null} */ let picked = null;
  /** A racer's id changes with each round, so the choice goes on by name. */ let pickedName = "";
  /** @type {Map<number, string>} Each racer's name as the server sent it. */ let names = new Map();

  /** @param {number | null} id @param {string} name */
  function pick(id, name) {
    [picked, pickedName] = [id, id === null ? "" : name];
    socket.send({ type: "follow", racer: id });
    if (chooser) chooser.value = String(id ?? "");
  }

  /** @param {string} part @param {string} text */
  function write(part, text) {
    const element = root.querySelector(`[data-show="${part}"]`);
    if (element) setText(element, text);
  }

  /** Shows yesterday's winners in the pause after a recording. @param {boolean} isOn */
  async function showInterval(isOn) {
    if (isOn === root.hasAttribute("data-interval")) return;
    root.toggleAttribute("data-interval", isOn);
    // This page stays open for days, so the winners and the month's table are renewed while none shows.
    const fresh = !isOn && (await fetchPage(location.pathname));
    if (fresh) renewParts(fresh);
  }

  function tick() {
    const [{ show }, now] = [showing, socket.now()];
    if (!show || document.hidden) return;
    const clockMs = showing.clockAt(now);
    const standings = showing.standings(clockMs);
    const lastMs = standings.some(({ left }) => left)
      ? show.length_ms
      : Math.max(...standings.map(({ timeMs }) => Number(timeMs)));
    setAttribute(root, "data-kind", show.kind);
    write(
      "clock",
      clockMs < 0
        ? gettext("Starts in %(time)s", { time: formatClock(999 - clockMs) })
        : formatClock(Math.min(clockMs, lastMs)),
    );
    write("next", nextCup(show, now));
    const isLeader = (/** @type {Standing} */ run) =>
      show.runs.slice(0, show.leaders).some(([id]) => id === run.id);
    const listed = standings.filter((run) => isLeader(run) || run.id === picked);
    const rows = listed.map((run, index) => ({
      ...run,
      place: formatNumber(isLeader(run) ? index + 1 : run.rank),
      figure: figureOf(run),
      isPicked: run.id === picked,
    }));
    showRacers(find(root, '[data-list="show"]'), rows, (run) => pick(run.isPicked ? null : run.id, run.name));
    stage?.draw(show, standings, picked, now);
    if (stage) showInterval(show.kind !== "live" && clockMs > show.length_ms + LAST_MOVE_MS);
  }

  socket.on("show", (/** @type {Show} */ show) => {
    if (chooser && show.reel !== showing.show?.reel) socket.send({ type: "racers" });
    showing.hear(show, picked);
    write("kind", KINDS[show.kind]);
    write("title", titleOf(show));
    write("note", noteOn(show));
  });
  socket.on(
    "followed",
    ({ reel, run }) => reel === showing.show?.reel && run[0] === picked && showing.add(run),
  );
  socket.on("racers", (/** @type {{racers: [number, string][]}} */ { racers }) => {
    names = new Map(racers);
    const options = racers
      .map(([id, name]) => new Option(shownName(name), String(id)))
      .sort((a, b) => collator.compare(a.text, b.text));
    chooser?.replaceChildren(new Option(gettext("The best still playing"), ""), ...options);
    pick(racers.find(([, name]) => name === pickedName)?.[0] ?? null, pickedName);
  });
  socket.on("open", () => picked && pick(picked, pickedName));
  chooser?.addEventListener("change", () =>
    pick(Number(chooser.value) || null, names.get(Number(chooser.value)) ?? ""),
  );
  setInterval(tick, TICK_MS);
}

/** @param {Show} show */
function titleOf({ round, day, podium }) {
  if (podium.length) return gettext("The Cup is over");
  if (round) return gettext("The Cup, round %(round)s of 3", { round });
  if (day)
    return gettext("Best runs of %(date)s", { date: formatDate(day, { day: "numeric", month: "long" }) });
  return gettext("Three computers race");
}

/** @param {Show} show @param {number} now */
function nextCup({ kind, next_cup_at: startsAt }, now) {
  if (kind === "live" || !startsAt) return "";
  return gettext("Next cup in %(countdown)s, at %(time)s", {
    countdown: formatClock(startsAt - now + 999),
    time: localTime(startsAt),
  });
}

/** @param {Show} show */
function noteOn({ kind, racing, podium }) {
  if (podium.length) return "";
  if (kind === "live")
    return ngettext(
      "%(count)s racing. You see it half a minute late, so that nobody can copy.",
      "%(count)s racing. You see it half a minute late, so that nobody can copy.",
      racing,
    );
  return kind === "computers"
    ? gettext("No race has been recorded yet.")
    : gettext("This is not happening now.");
}
