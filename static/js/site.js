// What every page does about who is visiting, since another tab can change that at any moment.

import { receiveCarried } from "./carried.js";
import { offerClaims } from "./claims.js";
import { copyOnClick } from "./clipboard.js";
import { find, make } from "./dom.js";
import { QUICK_RACE } from "./links.js";
import { showLocalTimes } from "./local-times.js";
import { keepForOffline, showOnline } from "./offline/install.js";
import { csrfToken, expireIdle, keepSending, refile } from "./outbox.js";
import { ignoreDoubleTaps, sendFormsOnce } from "./presses.js";
import { pageIsSetUp } from "./setting-up.js";
import { offerEarlierWins } from "./solo/earlier-win.js";
import { confirmWaitingWins } from "./solo/games.js";
import { player, serverNow } from "./who.js";

// A guest of this browser may have been merged into the account on another device.
for (const guest of document.body.dataset.merged?.split(" ") ?? []) refile(Number(guest), Number(player));
expireIdle(serverNow());
keepSending();
keepForOffline();
copyOnClick();
showLocalTimes();
ignoreDoubleTaps();
sendFormsOnce();
offerEarlierWins(player);
for (const type of ["online", "offline"]) addEventListener(type, () => showOnline(type === "online"));
// This runs after the page's own script, which may have picked up a saved game.
setTimeout(async () => {
  await pageIsSetUp;
  confirmWaitingWins(player, serverNow());
  await receiveCarried(player, serverNow());
  if (player && document.querySelector("[data-claim]")) offerClaims(player);
});

// Back can bring a page out of the browser's memory, made for someone who has since signed out.
addEventListener("pageshow", ({ persisted }) => {
  if (!persisted || !player) return;
  document.body.replaceChildren();
  location.reload();
});

addEventListener("click", (event) => {
  if (!(event.target instanceof HTMLAnchorElement && event.target.href.endsWith(QUICK_RACE))) return;
  event.preventDefault();
  const fields = Object.entries({ quick: "", csrfmiddlewaretoken: csrfToken() }).map(([name, value]) =>
    Object.assign(make("input"), { type: "hidden", name, value }),
  );
  const form = Object.assign(make("form", "", ...fields), { method: "post", action: "/race/" });
  document.body.appendChild(form).requestSubmit();
});

// The server never sees the fragment, where a visitor's review keeps its game.
document.querySelector(".site-languages form")?.addEventListener("submit", ({ currentTarget }) => {
  find(/** @type {Element} */ (currentTarget), "[name=next]").setAttribute("value", location.href);
});
document.querySelector('.site-account[href*="next="]')?.addEventListener("click", ({ currentTarget }) => {
  const link = /** @type {HTMLAnchorElement} */ (currentTarget);
  if (location.hash)
    link.search = `next=${encodeURIComponent(location.pathname + location.search + location.hash)}`;
});
