// Who this page is for, and what time it is on the server. A page from the worker's store has to remember both.

import { read, write } from "./storage.js";

const { playerId, lasts, cameAt, now, stored } = document.body.dataset;
const CLOCK_SLACK_MS = 5000;

export const isStoredPage = stored !== undefined;

// A cookie, because only a cookie can end with the browser, as the session may.
const remembered = Number(document.cookie.match(/(?:^|; )here=(\d+)/)?.[1]) || null;
export const player = isStoredPage ? remembered : Number(playerId) || null;

const knownSkew = Number(read("clock").skew) || 0;
const skew = isStoredPage ? knownSkew : Number(now) - Date.now();
export const serverNow = () => Date.now() + skew;

if (!isStoredPage) {
  const age = player ? lasts : "0";
  if (player || remembered) {
    // biome-ignore lint/suspicious/noDocumentCookie: The Cookie Store API needs HTTPS, which a class's server may lack.
    document.cookie = `here=${player}; path=/; samesite=lax${age ? `; max-age=${age}` : ""}`;
  }
  if (Math.abs(skew - knownSkew) > CLOCK_SLACK_MS) write("clock", { skew });
  // For the other tabs, and for the outbox in each of them.
  write("visitor", { player, cameAt: Number(cameAt) || undefined });
}
