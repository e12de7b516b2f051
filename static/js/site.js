// What every page does about who is visiting, since another tab can change that at any moment.

import { keepForOffline, offerToInstall } from "./offline/install.js";
import { csrfToken, keepSending } from "./offline/outbox.js";
import { lastVisitor, noteVisitor } from "./storage.js";

const { playerId, stored } = document.body.dataset;
// A page from the worker's store was made for nobody.
const player = stored === undefined ? Number(playerId) || null : lastVisitor();
noteVisitor(player);
if (player) keepSending(player);
keepForOffline();
offerToInstall();

// Back can bring a page out of the browser's memory, made for someone who has since signed out.
addEventListener("pageshow", ({ persisted }) => {
  if (!persisted || !playerId) return;
  document.body.replaceChildren();
  location.reload();
});

// Signing in changes the token, and with it that of the forms in every tab that was open already.
addEventListener("submit", ({ target }) => {
  const field = /** @type {HTMLFormElement} */ (target).elements.namedItem("csrfmiddlewaretoken");
  if (field instanceof HTMLInputElement) field.value = csrfToken() || field.value;
});

// The server never sees the fragment, where a guest's review keeps its game.
document.querySelector('.site-account[href*="next="]')?.addEventListener("click", ({ currentTarget }) => {
  const link = /** @type {HTMLAnchorElement} */ (currentTarget);
  if (location.hash)
    link.search = `next=${encodeURIComponent(location.pathname + location.search + location.hash)}`;
});

if (playerId) addEventListener("DOMContentLoaded", () => import("./claims.js"));
