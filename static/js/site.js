// What every page does about who is visiting, since another tab can change that at any moment.

import { noteVisitor } from "./storage.js";

const { playerId } = document.body.dataset;
noteVisitor(Number(playerId) || null);

// Signing in changes the token, and with it that of the forms in every tab that was open already.
addEventListener("submit", ({ target }) => {
  const field = /** @type {HTMLFormElement} */ (target).elements.namedItem("csrfmiddlewaretoken");
  const token = document.cookie.match(/(?:^|; )csrftoken=(\w+)/)?.[1];
  if (field instanceof HTMLInputElement && token) field.value = token;
});

// The server never sees the fragment, where a guest's review keeps its game.
document.querySelector('.site-account[href*="next="]')?.addEventListener("click", ({ currentTarget }) => {
  const link = /** @type {HTMLAnchorElement} */ (currentTarget);
  if (location.hash)
    link.search = `next=${encodeURIComponent(location.pathname + location.search + location.hash)}`;
});

if (playerId) addEventListener("DOMContentLoaded", () => import("./claims.js"));
