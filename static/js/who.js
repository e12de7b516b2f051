// Who this page is for, and what time it is on the server. A page from the worker's store has to remember both.

import { fetchJson, make } from "./dom.js";
import { gettext } from "./language.js";
import { read, write } from "./storage.js";

const WAITING = gettext("The site cannot reach your record just now. This page will keep trying.");

/** On a shared page, fetches and fills in what is the player's own. Returns their part of the table's data. @param {Document} page */
export async function fillOwnPart(page) {
  const address = page.querySelector("[data-own-part]")?.getAttribute("href");
  if (!address) return {};
  for (let failures = 1; ; failures++) {
    const answer = await fetchJson(address);
    if (answer?.go_to) location.replace(answer.go_to);
    if (answer?.parts) {
      const parts = new DOMParser().parseFromString(answer.parts, "text/html");
      for (const part of page.querySelectorAll("[data-own]"))
        part.replaceChildren(
          ...(parts.querySelector(`[data-own="${part.getAttribute("data-own")}"]`)?.childNodes ?? []),
        );
      for (const [name, value] of Object.entries(answer.attributes)) page.body.setAttribute(name, value);
      page.body.removeAttribute("data-waiting");
      return answer.page ?? {};
    }
    // To play as a visitor meanwhile would give the game to the wrong owner.
    if (failures === 2)
      page.querySelector("main")?.before(make("div", "messages", make("p", "notice", WAITING)));
    await new Promise((resume) =>
      setTimeout(resume, Math.min(10_000, 500 * 2 ** failures) * (0.5 + Math.random())),
    );
    if (failures >= 2 && page === document && (await fetchJson(address))?.parts) location.reload();
  }
}

const loadedAt = Date.now();
export const ownPage = await fillOwnPart(document);

const { playerId, lasts, cameAt, now, stored } = document.body.dataset;
const CLOCK_SLACK_MS = 5000;

export const isStoredPage = stored !== undefined;

// The player's id is kept in a cookie, because only a cookie can end with the browser, as the session may.
const remembered = Number(document.cookie.match(/(?:^|; )here=(\d+)/)?.[1]) || null;
export const player = isStoredPage ? remembered : Number(playerId) || null;

const knownSkew = Number(read("clock").skew) || 0;
const skew = isStoredPage ? knownSkew : Number(now) - loadedAt;
export const serverNow = () => Date.now() + skew;

if (!isStoredPage) {
  const age = player ? lasts : "0";
  if (player || remembered) {
    // biome-ignore lint/suspicious/noDocumentCookie: The Cookie Store API needs HTTPS, which a class's server may lack.
    document.cookie = `here=${player}; path=/; samesite=lax${age ? `; max-age=${age}` : ""}`;
  }
  if (Math.abs(skew - knownSkew) > CLOCK_SLACK_MS) write("clock", { skew });
  // The other tabs read this entry, and so does the outbox in each of them.
  write("visitor", { player, cameAt: Number(cameAt) || undefined });
}
