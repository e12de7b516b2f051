// A player's games that the browser refereed. Each waits here until the server has checked its log.

import { namesFrom, read, remove, write } from "../storage.js";

/** @import { Attempt } from "../shelf.js" */

// The longest logs fit in one request.
const BATCH = 6;
const RETRY_MS = 5000;

export const csrfToken = () => document.cookie.match(/(?:^|; )csrftoken=(\w+)/)?.[1] ?? "";

/** @param {Attempt} attempt */
export function post({ owner, token, deal, passes, startedAt, log, times, assisted, local }) {
  const continues = local?.continues ?? null;
  if (log.length)
    write(`outbox:${owner}:${token}`, { token, deal, passes, startedAt, log, times, assisted, continues });
  dispatchEvent(new Event("outbox"));
}

/**
 * Whether the server may still hold an attempt at this deal open, though it has ended here.
 * @param {number | "guest"} owner @param {number} deal @param {number} passes
 */
export const endsServersAttempt = (owner, deal, passes) =>
  namesFrom(`outbox:${owner}:`)
    .map(read)
    .some((game) => game.continues && game.deal === deal && game.passes === passes);

/** Sends that player's games whenever there are any. `games-saved` follows. @param {number} player */
export function keepSending(player) {
  let isBusy = false;
  async function send() {
    const names = namesFrom(`outbox:${player}:`)
      .filter((name) => read(name).token)
      .slice(0, BATCH);
    if (isBusy || !names.length) return;
    isBusy = true;
    const response = await fetch("/play/claim", {
      method: "POST",
      headers: { "X-CSRFToken": csrfToken() },
      body: JSON.stringify({ player, games: names.map(read) }),
    }).catch(() => null);
    const answer = await response?.json().catch(() => null);
    // Not any 200: a network's own sign-in page may have answered.
    if (answer && "added" in answer) {
      names.forEach(remove);
      dispatchEvent(new Event("games-saved"));
    } else {
      await new Promise((retry) => setTimeout(retry, response ? 4 * RETRY_MS : RETRY_MS));
    }
    isBusy = false;
    send();
  }
  addEventListener("outbox", send);
  send();
}
