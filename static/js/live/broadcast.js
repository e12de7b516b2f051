// Keeps the watchers' page, or its overlay, in step with the game that is on.

import { miniPyramid, showLeft } from "../board/mini.js";
import { find, make, setAttribute, setText } from "../dom.js";
import { formatClock } from "../format.js";
import { GlidingList } from "../gliding-list.js";
import { localTime } from "../local-times.js";
import { Socket } from "../socket.js";
import { serverNow } from "../who.js";
import { Showing } from "./show.js";
import { figureOf, labelOf, Stage } from "./stage.js";

/** @import { Show, Standing } from "./show.js" */

const TICK_MS = 100;
const KINDS = { live: "Live", recording: "Recording", computers: "Computers" };

/** @param {HTMLElement} root */
export function showBroadcast(root) {
  const socket = new Socket("/ws/v1/live?guest=1", serverNow());
  const showing = new Showing();
  const stage = root.querySelector("[data-screen]") ? new Stage(root) : null;
  /** @type {HTMLSelectElement | null} */ const chooser = root.querySelector("[data-chooser]");
  /** @type {number | null} */ let picked = null;
  /** A racer's id changes with each round, so the choice goes on by name. */ let pickedName = "";
  const list = new GlidingList(find(root, '[data-list="show"]'), (/** @type {Standing} */ run) =>
    standingRow(run, () => pick(run.id === picked ? null : run.id, run.name)),
  );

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

  function tick() {
    const [{ show }, now] = [showing, socket.now()];
    if (!show || document.hidden) return;
    const clockMs = showing.clockAt(now);
    const standings = showing.standings(clockMs);
    const lastMs = standings.some(({ left }) => left)
      ? 180_000
      : Math.max(...standings.map(({ timeMs }) => Number(timeMs)));
    setAttribute(root, "data-kind", show.kind);
    write("kind", KINDS[show.kind]);
    write("title", show.podium.length ? "The Cup is over" : show.title);
    write(
      "clock",
      clockMs < 0 ? `Starts in ${formatClock(999 - clockMs)}` : formatClock(Math.min(clockMs, lastMs)),
    );
    write("note", noteOn(show));
    const wait = show.kind !== "live" && show.next_cup_at;
    write("next", wait ? `Next cup in ${formatClock(wait - now + 999)}, at ${localTime(wait)}` : "");
    const isLeader = (/** @type {Standing} */ run) => show.runs.some(([id]) => id === run.id);
    list.show(
      standings.map((run, index) => ({
        ...run,
        rank: isLeader(run) ? index + 1 : run.rank,
        isPicked: run.id === picked,
      })),
    );
    stage?.draw(show, standings, picked, now);
  }

  socket.on("show", (/** @type {Show} */ show) => {
    if (chooser && show.reel !== showing.show?.reel) socket.send({ type: "racers" });
    showing.hear(show, picked);
  });
  socket.on(
    "followed",
    ({ reel, run }) => reel === showing.show?.reel && run[0] === picked && showing.add(run),
  );
  socket.on("racers", (/** @type {{racers: [number, string][]}} */ { racers }) => {
    const options = racers
      .toSorted((a, b) => a[1].localeCompare(b[1]))
      .map(([id, name]) => new Option(name, String(id)));
    chooser?.replaceChildren(new Option("Whoever leads", ""), ...options);
    pick(racers.find(([, name]) => name === pickedName)?.[0] ?? null, pickedName);
  });
  socket.on("open", () => picked && pick(picked, pickedName));
  chooser?.addEventListener("change", () =>
    pick(Number(chooser.value) || null, chooser.selectedOptions[0].text),
  );
  setInterval(tick, TICK_MS);
}

/** @param {Show} show */
function noteOn({ kind, racing, podium }) {
  if (podium.length) return "";
  if (kind === "live")
    return `${racing.toLocaleString("en")} racing. You see it half a minute late, so that nobody can copy.`;
  return kind === "computers" ? "No race has been recorded yet." : "This is not happening now.";
}

/** @param {Standing} run @param {() => void} onclick @returns {import("../gliding-list.js").Row<Standing & {isPicked?: boolean}>} */
function standingRow(run, onclick) {
  const [place, figure, pyramid] = [make("span", "live-place"), make("span", "live-left"), miniPyramid()];
  pyramid.ariaHidden = "true";
  const who = Object.assign(make("button", "live-name", labelOf(run)), { type: "button", onclick });
  const element = make("li", "live-row", place, pyramid, who, figure);
  return {
    element,
    show(standing) {
      setText(place, String(standing.rank));
      showLeft(pyramid, standing.left);
      setText(figure, figureOf(standing));
      setAttribute(who, "aria-pressed", String(Boolean(standing.isPicked)));
    },
  };
}
