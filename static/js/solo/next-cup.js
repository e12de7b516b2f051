// Tells the Start card and the result when the next cup starts. Neither interrupts a game.

import { betweenTaps } from "../taps.js";
import { tellCards } from "./cards.js";

/** @param {import("./solo.js").Page} page @param {import("../session/session.js").Session} session */
export function followNextCup(page, session) {
  function tell() {
    if (session.playable) return;
    const now = session.socket.now();
    const startsAt = page.cups.find((at) => at > now);
    tellCards({ cup: startsAt ? { startsAt, inMs: startsAt - now } : undefined });
  }
  setInterval(betweenTaps, 1000, tell);
  session.on("ended", tell);
  tell();
}
