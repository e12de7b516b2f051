// Hands a guest's results to the account that is signed in: unasked if it was made in this browser, else after asking.

import { DAY_MS } from "./days.js";
import { find, setText } from "./dom.js";
import { plural } from "./format.js";
import { claimables, coachedDates, settleClaim } from "./records.js";
import { read, remove, write } from "./storage.js";

/** @import { Claimable } from "./records.js" */

// Inside the server's limits on a claim and on a request's body.
const BATCH = 200;
const BATCH_CHARACTERS = 200_000;

/** @type {HTMLDialogElement} */
const dialog = find(document, "[data-claim]");
const player = Number(document.body.dataset.playerId);
const signedUpAt = Number(dialog.dataset.signedUpAt ?? -1);
const declined = `declined:${player}`;
let isSending = false;

/** A page with a game under way cancels this event. */
const mayInterrupt = () => dispatchEvent(new Event("interrupt", { cancelable: true }));

/** @param {Claimable[]} waiting Loses the batch. */
function takeBatch(waiting) {
  let size = 0;
  const end = waiting.findIndex((each, place) => {
    size += JSON.stringify(each).length;
    return place === BATCH || (place > 0 && size > BATCH_CHARACTERS);
  });
  return waiting.splice(0, end < 0 ? waiting.length : end);
}

/** Throws an Error worded for the player. What has not been confirmed stays, to be sent again. @param {Claimable[]} waiting */
async function send(waiting) {
  while (waiting.length) {
    const batch = takeBatch(waiting);
    const signed = batch.filter(({ receipt }) => receipt);
    const receipts = signed.map(({ receipt }) => receipt);
    const records = batch.flatMap(({ record }) => record ?? []);
    const response = await fetch(String(dialog.dataset.claim), {
      method: "POST",
      headers: { "X-CSRFToken": String(dialog.dataset.csrf) },
      body: JSON.stringify({
        player,
        receipts,
        records,
        coached: coachedDates(),
        last: !waiting.length,
        again: batch.every(({ refusal }) => refusal),
      }),
    }).catch(() => null);
    const answer = await response?.json().catch(() => null);
    if (!response?.ok || !answer) throw new Error(answer?.message ?? "The server could not be reached.");
    for (const each of batch)
      settleClaim(
        each,
        answer.refused.includes(signed.indexOf(each)) ? { player, at: Date.now() } : undefined,
      );
  }
  remove("coached");
}

/** @param {Claimable[]} wanted */
async function claim(wanted) {
  isSending = true;
  try {
    await send([...wanted]);
    if (mayInterrupt()) location.reload();
  } catch (error) {
    ask(wanted, `${/** @type {Error} */ (error).message} They are still in this browser.`);
  } finally {
    isSending = false;
  }
}

/** @param {Claimable[]} wanted */
function ask(wanted, problem = "") {
  if (!mayInterrupt()) return;
  const games = wanted.reduce((sum, each) => sum + each.games, 0);
  setText(find(dialog, "[data-claim-count]"), plural(Math.max(1, games), "game"));
  setText(find(dialog, "[data-claim-problem]"), problem);
  dialog.returnValue = "";
  dialog.onclose = () => {
    if (dialog.returnValue === "yes") claim(wanted);
    else if (!problem) write(declined, { upTo: Math.max(...wanted.map((each) => each.startedAt)) });
  };
  dialog.showModal();
}

function look() {
  if (document.hidden || isSending || dialog.open) return;
  const all = claimables().filter(({ refusal }) => !refusal);
  // The site may since have been given back the key that signed them.
  const retries = claimables().filter(
    ({ refusal }) => refusal?.player === player && Date.now() - refusal.at > DAY_MS,
  );
  if (retries.length) send(retries).catch(() => null);
  const own = all.filter(({ startedAt }) => startedAt <= signedUpAt);
  const offer = document.querySelector("[data-claim-offer]");
  offer?.toggleAttribute("hidden", !all.length);
  if (own.length) claim(own);
  else if (all.some(({ startedAt }) => startedAt > (read(declined).upTo ?? -1))) ask(all);
}

document.querySelector("[data-claim-offer] button")?.addEventListener("click", () => ask(claimables()));
document.addEventListener("visibilitychange", look);
addEventListener("guest-result", look);
look();
