// Keeps the watchers' page, or its overlay, in step with the game that is on.

import { fetchPage, find, renewParts, setAttribute, setText } from "../dom.js";
import { formatClock, formatDate } from "../format.js";
import { gettext, locale, ngettext, pgettext } from "../language.js";
import { localTime } from "../local-times.js";
import { shownName } from "../names.js";
import { showRacers } from "../racers.js";
import { Socket } from "../socket.js";
import { serverNow } from "../who.js";
import { Boards } from "./boards.js";
import { Recording } from "./recording.js";
import { standingRows } from "./rows.js";

/** @import { RecordingNews } from "./recording.js" */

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
  const boards = root.querySelector("[data-screen]") ? new Boards(root) : null;
  /** @type {HTMLSelectElement | null} */ const chooser = root.querySelector("[data-chooser]");
  /** @type {Recording | null} */ let recording = null;
  /** @type {number | null} */ let picked = null;

  /** @param {number | null} id */
  function pick(id) {
    picked = id;
    socket.send({ type: "follow", racer: id });
    if (chooser) chooser.value = String(id ?? "");
  }

  /** Lists the racers who can be picked. The viewer's pick lasts while it is among them. @param {[number, string][]} racers */
  function offer(racers) {
    const options = racers
      .map(([id, name]) => new Option(shownName(name), String(id)))
      .sort((a, b) => collator.compare(a.text, b.text));
    chooser?.replaceChildren(new Option(gettext("The best still playing"), ""), ...options);
    pick(racers.some(([id]) => id === picked) ? picked : null);
  }

  /** @param {string} part @param {string} text */
  function write(part, text) {
    const element = root.querySelector(`[data-says="${part}"]`);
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
    if (!recording || document.hidden) return;
    const { news } = recording;
    const now = socket.now();
    const clockMs = now - news.zero_at;
    const standings = recording.standings(clockMs);
    const lastMs = standings.some(({ left }) => left)
      ? news.length_ms
      : Math.max(...standings.map(({ timeMs }) => Number(timeMs)));
    const clock =
      clockMs < 0
        ? gettext("Starts in %(time)s", { time: formatClock(999 - clockMs) })
        : formatClock(Math.min(clockMs, lastMs));
    write("clock", news.podium.length ? "" : clock);
    write("next", nextCup(news, now));
    const rows = standingRows(standings, news.round ?? 1, picked);
    showRacers(find(root, '[data-list="standings"]'), rows, (row) => pick(row.isPicked ? null : row.id));
    boards?.draw(news, standings, picked, now);
    if (boards) showInterval(news.kind !== "live" && clockMs > news.length_ms + LAST_MOVE_MS);
  }

  socket.on("recording", (/** @type {RecordingNews} */ news) => {
    if (recording?.news.zero_at !== news.zero_at) {
      recording = new Recording(news);
      if (news.kind !== "live") offer(news.runs.map(([id, name]) => [id, name]));
      else if (chooser) socket.send({ type: "racers" });
    }
    recording.hear(news, picked);
    setAttribute(root, "data-kind", news.kind);
    setAttribute(root, "data-has-totals", Number(news.round) > 1 && !news.podium.length);
    write("kind", KINDS[news.kind]);
    write("title", titleOf(news));
    write("note", noteOn(news));
  });
  socket.on("followed", ({ zero_at: zeroAt, run }) => {
    if (zeroAt === recording?.news.zero_at && run[0] === picked) recording?.add(run);
  });
  socket.on("racers", ({ racers }) => offer(racers));
  socket.on("open", () => picked && pick(picked));
  chooser?.addEventListener("change", () => pick(Number(chooser.value) || null));
  setInterval(tick, TICK_MS);
}

/** @param {RecordingNews} news */
function titleOf({ round, day, podium }) {
  if (podium.length) return gettext("The Cup is over");
  if (round) return gettext("The Cup, round %(round)s of 3", { round });
  if (day)
    return gettext("Best runs of %(date)s", { date: formatDate(day, { day: "numeric", month: "long" }) });
  return gettext("Three computers race");
}

/** @param {RecordingNews} news @param {number} now */
function nextCup({ kind, next_cup_at: startsAt }, now) {
  if (kind === "live" || !startsAt) return "";
  return gettext("Next cup in %(countdown)s, at %(time)s", {
    countdown: formatClock(startsAt - now + 999),
    time: localTime(startsAt),
  });
}

/** @param {RecordingNews} news */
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
