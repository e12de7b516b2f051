// Every game that the server did not store live waits here, with its moves, until the server has taken it.
// A player's is sent at once. A visitor's is also their record, and is sent only for a player who may have it.

import { DAY_MS } from "./days.js";
import { mayHave } from "./handover.js";
import { gettext } from "./language.js";
import { addTo, coachedDates, recordResult, results, summaryOf } from "./records.js";
import { asLocal, isCleared, lastMoveAt, readAttempt, Shelf } from "./shelf.js";
import { isNewer, namesFrom, read, remove, write } from "./storage.js";

/** @import { Attempt } from "./shelf.js" */
/**
 * @typedef {object} Parcel
 * @property {string} name Its entry in storage.
 * @property {"receipts" | "games" | "records"} field Where it goes in a request.
 * @property {unknown} content
 * @property {number} startedAt
 * @property {string} [token] A visitor's game has this, and the next two.
 * @property {number} [endedAt]
 * @property {string | null} [daily]
 * @property {number} games
 * @property {{player: number, at: number}} [refusal]
 */

// These keep a request inside the server's limits.
const BATCH = 200;
const BATCH_CHARACTERS = 200_000;
const RETRY_MS = 5000;

export const csrfToken = () => document.cookie.match(/(?:^|; )csrftoken=(\w+)/)?.[1] ?? "";

/** Keeps an ended game, unless the server has it for a player. @param {Attempt} attempt @param {number | null} timeMs Null for a loss. @param {string} [receipt] */
export function post(attempt, timeMs, receipt) {
  const { id, owner, token, deal, passes, startedAt, log, times, assisted, local } = attempt;
  const game = { token, deal, passes, startedAt, log, times, assisted, continues: local?.continues ?? null };
  if (typeof owner !== "number")
    recordResult(attempt, timeMs, receipt ? { receipt } : id ? { isStored: true } : { game });
  else if (local && (log.length || local.continues)) write(`outbox:${owner}:${token}`, game);
  dispatchEvent(new Event("outbox"));
}

/** Ends the games that have gone a day without a move. One that was won, but never confirmed, is still a win. @param {number} now */
export function expireIdle(now) {
  for (const name of namesFrom("game:")) {
    const attempt = readAttempt(name);
    if (attempt ? now - lastMoveAt(attempt) < DAY_MS : isNewer(name)) continue;
    const owner = name.startsWith("game:guest") ? "guest" : Number(name.split(":")[1]);
    if (attempt && owner && isCleared(attempt))
      post(asLocal({ ...attempt, owner }), attempt.times.at(-1) ?? 0);
    else if (attempt && owner) post({ ...attempt, owner }, null);
    remove(name);
  }
}

/** @param {number | "guest"} player @returns {Parcel[]} */
const playersParcels = (player) =>
  namesFrom(`outbox:${player}:`).flatMap((name) => {
    const content = read(name);
    return content.token ? { name, field: "games", content, startedAt: content.startedAt, games: 1 } : [];
  });

/**
 * Says whether the server may still hold an attempt at this deal open, though it has ended here.
 * @param {number} player @param {number} deal @param {number} passes
 */
export const endsServersAttempt = (player, deal, passes) =>
  namesFrom(`outbox:${player}:`)
    .map(read)
    .some((game) => game.continues && game.deal === deal && game.passes === passes);

/** Returns the visitor's games as parcels, the oldest first. @returns {Parcel[]} */
export function visitorsParcels() {
  const sums = summaryOf(read("records"));
  const games = sums.tallies[1].played + sums.tallies[3].played;
  /** @type {Parcel[]} */
  const parcels = [];
  if (games || Object.keys(sums.days).length)
    parcels.push({ name: "records", field: "records", content: sums, startedAt: 0, games });
  for (const result of results().filter(({ isStored }) => !isStored)) {
    const { token, receipt, game, daily, startedAt, endedAt, played, refusal } = result;
    const field = receipt ? "receipts" : game ? "games" : "records";
    const content = receipt ?? game ?? { ...addTo(summaryOf({}), result), endedAt };
    const about = { token, daily, startedAt, endedAt, games: Number(played), refusal };
    parcels.push({ name: `result:${token}`, field, content, ...about });
  }
  return parcels;
}

/** Returns the visitor's games that this player has not declined. @param {number} player */
export const undeclined = (player) =>
  visitorsParcels().filter(
    ({ startedAt, refusal }) => !refusal && startedAt > (read(`declined:${player}`).upTo ?? -1),
  );

/** Returns the visitor's unfinished games that this player has neither taken nor declined. @param {number} player */
export const unclaimedGames = (player) =>
  new Shelf("guest")
    .all()
    .filter(({ log, startedAt }) => log.length && startedAt > (read(`declined:${player}`).upTo ?? -1))
    .filter((attempt) => !mayHave(player, { ...attempt, endedAt: lastMoveAt(attempt) }));

/** @param {Parcel[]} parcels Loses the batch. */
function takeBatch(parcels) {
  let size = 0;
  const end = parcels.findIndex(({ content }, place) => {
    size += JSON.stringify(content).length;
    return place === BATCH || (place > 0 && size > BATCH_CHARACTERS);
  });
  return parcels.splice(0, end < 0 ? parcels.length : end);
}

/**
 * Uploads parcels in batches. Throws an Error worded for the player. What the server has not confirmed stays,
 * to be sent again.
 * @param {number} player @param {Parcel[]} parcels @param {number} [guest] The browser's guest, who is to be merged too.
 */
export async function send(player, [...parcels], guest = undefined) {
  const isVisitors = parcels.some(({ name }) => !name.startsWith("outbox:"));
  // The coach's price goes only with the games of its own day, which may be another person's.
  const coached = coachedDates().filter((date) => parcels.some(({ daily }) => daily === date));
  do {
    const batch = takeBatch(parcels);
    /** @param {Parcel["field"]} name */
    const inField = (name) => batch.filter(({ field }) => field === name);
    const [receipts, games, records] = /** @type {const} */ (["receipts", "games", "records"]).map((name) =>
      inField(name).map(({ content }) => content),
    );
    const again = batch.every(({ refusal }) => refusal);
    const last = Boolean(isVisitors || guest) && !parcels.length;
    const response = await fetch("/play/claim", {
      method: "POST",
      headers: { "X-CSRFToken": csrfToken() },
      body: JSON.stringify({ player, receipts, games, records, guest, again, last, coached }),
    }).catch(() => null);
    const answer = await response?.json().catch(() => null);
    // Not any 200 will do, since a network's own sign-in page may have answered.
    if (!answer?.refused)
      throw new Error(answer?.message ?? gettext("The server could not be reached."), {
        cause: answer?.code,
      });
    for (const parcel of batch) {
      const isRefused = answer.refused.includes(inField("receipts").indexOf(parcel));
      if (isRefused) write(parcel.name, { ...read(parcel.name), refusal: { player, at: Date.now() } });
      else remove(parcel.name);
    }
  } while (parcels.length);
  if (coached.length) write("coached", { dates: coachedDates().filter((date) => !coached.includes(date)) });
  if (guest) refile(guest, player);
  dispatchEvent(new Event("games-saved"));
}

/** Gives a merged guest's waiting and unfinished games to the account. @param {number} guest @param {number} player */
export function refile(guest, player) {
  const names = [...namesFrom(`outbox:${guest}:`), ...namesFrom(`game:${guest}:`)];
  for (const name of names) {
    const renamed = name.replace(`:${guest}:`, `:${player}:`);
    if (!read(renamed).token) write(renamed, { ...read(name), owner: player });
    remove(name);
  }
  if (names.length) dispatchEvent(new Event("outbox"));
}

/** Returns the browser's current player, and the parcels that can be sent without asking them. */
function due() {
  const { player } = read("visitor");
  if (!player) return { player, parcels: [] };
  // The site may since have been given back the key that signed a refused receipt.
  const retries = visitorsParcels().filter(
    ({ refusal }) => refusal?.player === player && Date.now() - Number(refusal?.at) > DAY_MS,
  );
  const own = undeclined(player).filter((parcel) => mayHave(player, parcel));
  return { player, parcels: [...own, ...retries, ...playersParcels(player)] };
}

/** Sends what is due, now and whenever there is more. */
export function keepSending() {
  let isBusy = false;
  async function sendDue() {
    const { player, parcels } = due();
    if (isBusy || !parcels.length) return;
    isBusy = true;
    const error = await send(player, parcels).catch((failure) => failure);
    if (error) await new Promise((retry) => setTimeout(retry, error.cause ? 4 * RETRY_MS : RETRY_MS));
    isBusy = false;
    if (error?.cause !== "wrong_owner") sendDue();
  }
  addEventListener("outbox", sendDue);
  sendDue();
}
