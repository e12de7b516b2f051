// The worker shows this page in place of one that needs the server. It goes back as soon as it can.

import "../site.js";
import { isOnTheDay } from "../days.js";
import { find } from "../dom.js";
import { Shelf } from "../shelf.js";
import { player, serverNow } from "../who.js";

const RETRY_MS = 4000;

async function retry() {
  const response = await fetch(location.href, { method: "HEAD" }).catch(() => null);
  if (response && response.status < 500) location.reload();
}

const games = [...new Set(["guest", String(player ?? "guest")])].flatMap((owner) => new Shelf(owner).all());
find(document, "[data-game-kept]").hidden = !games.some((game) => isOnTheDay(game, serverNow()));

if ("stored" in document.body.dataset) {
  addEventListener("online", retry);
  setInterval(() => document.hidden || retry(), RETRY_MS);
}
