// A club's page and its projector view. The live field comes by socket, and the server redraws the tables.

import { fetchPage, find, renewParts, setText } from "../dom.js";
import { GlidingList } from "../gliding-list.js";
import { offerFullScreen, racerRow } from "../live/rows.js";
import { receiptsAt } from "../records.js";
import { Socket } from "../socket.js";
import { write } from "../storage.js";

/** @import { ClubStandings } from "../standings.js" */

/** @type {{key: string, date: string, revision: number, is_guest_member?: boolean}} */
const page = JSON.parse(find(document, "#page-data").textContent ?? "");
const TICK_MS = 250;
const COPIED_MS = 2500;

let latestRevision = page.revision;
let isRedrawing = false;

/** Each watcher asks at its own moment, and less often in a large club. @param {number} members */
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
  const racers = new GlidingList(list, (/** @type {ClubStandings["live"][0]} */ racer) =>
    racerRow(racer, false),
  );
  const socket = new Socket(`/ws/v1/club/${page.key}`);
  /** @type {ClubStandings | null} */ let latest = null;
  let receivedAt = 0;

  function tick() {
    if (!latest) return;
    const since = performance.now() - receivedAt;
    racers.show(latest.live.map((racer) => ({ ...racer, elapsed_ms: racer.elapsed_ms + since })));
    redraw(latest.members);
  }

  socket.on("club", (/** @type {ClubStandings} */ standings) => {
    if (standings.date > page.date) [page.date, page.revision] = [standings.date, -1];
    [latest, receivedAt, latestRevision] = [standings, performance.now(), standings.revision];
    setText(find(document, "[data-link]"), "Nobody just now.");
    tick();
  });
  socket.on("close", () => {
    latest = null;
    racers.show([]);
    setText(find(document, "[data-link]"), "Reconnecting…");
  });
  // The page at this address now says what became of the club.
  socket.on("error", ({ code }) => code === "no_such_club" && location.reload());
  setInterval(tick, TICK_MS);
}

/** Games from before the guest joined. The server takes each once. */
function bringReceipts() {
  write("club", { at: Date.now() }); // A game in another tab then opens its socket afresh, with the cookie.
  const waiting = receiptsAt(page.date);
  if (!waiting.length) return;
  const body = new FormData(/** @type {HTMLFormElement} */ (find(document, ".club-hero form")));
  for (const receipt of waiting) body.append("receipt", receipt);
  fetch(`/clubs/${page.key}/`, { method: "POST", body, redirect: "manual" }).catch(() => null);
}

/** @param {HTMLElement} button */
async function copy(button) {
  /** @type {HTMLInputElement} */
  const source = find(document, `[data-text="${button.dataset.copy}"]`);
  button.dataset.label ??= button.textContent ?? "";
  try {
    await navigator.clipboard.writeText(source.value.trim());
    setText(button, "Copied");
  } catch {
    source.hidden = false;
    source.select();
    setText(button, "Copy the selected text");
  }
  setTimeout(() => setText(button, String(button.dataset.label)), COPIED_MS);
}

for (const button of document.querySelectorAll("button")) {
  if (button.dataset.copy) button.addEventListener("click", () => copy(button));
}
/** @type {HTMLElement | null} */
const list = document.querySelector('[data-list="live"]');
if (list) watch(list);
if (list && page.is_guest_member) bringReceipts();
offerFullScreen();
