// Takes in the games that a link from an embed has brought. Anyone can send such a link, so nothing is
// stored until static/js/handover.js allows it, or the reader has said yes.

import { CARRIED } from "./carry.js";
import { phaseOf } from "./days.js";
import { fetchJson, find, make } from "./dom.js";
import { cardsLeft, formatDate, formatTime } from "./format.js";
import { accept, COSTS, costOf, mayHave, notePlayedHere } from "./handover.js";
import { gettext, ngettext, pgettext } from "./language.js";
import { send, visitorsParcels } from "./outbox.js";
import { chargeVisitor, recordResult, results } from "./records.js";

/** @import { Attempt } from "./shelf.js" */
/** @typedef {Attempt & {receipt: string, timeMs: number | null, left: number, coached: boolean}} Carried */

const GAMES_LISTED = 3;

/** Returns the receipts in a URL's fragment. @param {string} fragment */
export function receiptsIn(fragment) {
  if (!fragment.startsWith(CARRIED)) return [];
  const listed = String(new URLSearchParams(fragment.slice(1)).get("keep"));
  return listed.split(",").filter(Boolean);
}

/**
 * Has the server read the receipts, so that the question says what the link really holds. Throws an Error that
 * is worded for the reader.
 * @param {string[]} receipts @returns {Promise<Carried[]>} The earliest first.
 */
async function read(receipts) {
  const answer = await fetchJson("/play/carried", { method: "POST", body: JSON.stringify({ receipts }) });
  if (answer?.games) return answer.games;
  throw new Error(
    answer?.message ?? gettext("The site could not be reached. Reload this page to keep your game."),
  );
}

/** @param {Carried} game */
function describe({ daily, startedAt, timeMs, left, assisted }) {
  const result =
    timeMs === null ? cardsLeft(left) : gettext("Cleared in %(time)s", { time: formatTime(timeMs) });
  return [formatDate(daily ?? startedAt), result, assisted && gettext("with help")]
    .filter(Boolean)
    .join(" · ");
}

/** @param {Carried[]} games @param {string} cost @returns {Promise<boolean>} */
function askOnPage(games, cost) {
  /** @param {string} value @param {string} className @param {string} label */
  const button = (value, className, label) => Object.assign(make("button", className, label), { value });
  const answers = make(
    "form",
    "actions",
    button("no", "button", pgettext("games", "Not mine")),
    button("yes", "button primary", pgettext("games", "Add them")),
  );
  answers.method = "dialog";
  const lines = games.slice(-GAMES_LISTED).reverse().map(describe);
  const earlier = games.length - lines.length;
  if (earlier) lines.push(ngettext("And %(count)s earlier game", "And %(count)s earlier games", earlier));
  const title = gettext("Are these games yours?");
  const dialog = make(
    "dialog",
    "carried",
    make("h2", "", title),
    make("p", "", gettext("This link has brought them from a board on another site.")),
    make("ul", "", ...lines.map((line) => make("li", "", line))),
    cost ? make("p", "notice", COSTS[cost]) : "",
    answers,
  );
  dialog.ariaLabel = title;
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.onclose = () => {
      dialog.remove();
      resolve(dialog.returnValue === "yes");
    };
  });
}

/**
 * Takes the games into this browser's record, and on to the player's if there is one. Says whether it did.
 * Throws an Error that is worded for the reader.
 * @param {string[]} receipts @param {number | null} player @param {number} now @param {typeof askOnPage} ask
 */
export async function takeCarried(receipts, player, now, ask) {
  const games = await read(receipts);
  // A frame may share the site's storage, where it has filed the same games under tokens of its own.
  const held = new Map(results().map(({ receipt, token }) => [receipt, token]));
  for (const game of games) game.token = held.get(game.receipt) ?? game.token;
  if (!player && games.every(({ receipt }) => held.has(receipt))) return false;

  const coached = games.flatMap(({ daily, coached }) => (daily && coached ? daily : []));
  const cost = costOf(games, coached, (date) => phaseOf(date, now) !== "closed");
  const needsYes = !player || !games.every((game) => mayHave(player, game));
  if (needsYes && !(await ask(games, cost))) return false;

  for (const date of coached) chargeVisitor(date);
  for (const game of games) recordResult(game, game.timeMs, { receipt: game.receipt });
  if (!player) {
    // The yes stands for having played them in this tab, so a prompt sign-up asks no second question.
    for (const { token } of games) notePlayedHere(token);
    return true;
  }
  accept(player, games);
  const parcels = visitorsParcels().filter(({ token }) => games.some((game) => game.token === token));
  await send(player, parcels);
  return true;
}

/** Deals with any games in this page's URL. @param {number | null} player @param {number} now */
export async function receiveCarried(player, now) {
  const receipts = receiptsIn(location.hash);
  if (!receipts.length) return;
  try {
    const isTaken = await takeCarried(receipts, player, now, askOnPage);
    history.replaceState(null, "", location.pathname + location.search);
    // The page was drawn without them.
    if (isTaken) location.reload();
  } catch (error) {
    const notice = Object.assign(make("p", "notice", /** @type {Error} */ (error).message), {
      role: "alert",
    });
    find(document, "main").before(make("div", "messages", notice));
  }
}
