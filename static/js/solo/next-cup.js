// Tells the Start card and the result of the cup that is on now, or else the next. Neither interrupts a game.

import { fetchJson } from "../dom.js";
import { betweenTaps } from "../taps.js";
import { tellCards } from "./cards.js";

// As in services/cups/timetable.py.
const LONGEST_CUP_MS = 20 * 60_000;
const ASKED_EVERY_MS = 30_000;

/** Knows which public cup to offer. The clock cannot tell whether one is on, since nobody may have entered. */
export class CupTimes {
  #starts;
  /** @type {number | undefined} The start of the cup that is on, as the server last said. */ #on;
  #askAt = 0;

  /** @param {number[]} starts */
  constructor(starts) {
    this.#starts = starts;
  }

  /** @param {number} now @returns {import("./actions.js").Moment["cup"]} */
  toOffer(now) {
    const startsAt = this.#starts.find((at) => at > now || (at === this.#on && now < at + LONGEST_CUP_MS));
    return startsAt ? { startsAt, inMs: startsAt - now } : undefined;
  }

  /** Asks the server about a cup whose start has passed, now and then, until it is over. @param {number} now */
  async check(now) {
    const begun = this.#starts.find((at) => at <= now && now < at + LONGEST_CUP_MS);
    if (!begun || now < this.#askAt) return;
    this.#askAt = now + ASKED_EVERY_MS;
    const cup = await fetchJson("/api/v1/cups/next?standings=0");
    if (!cup) return;
    // An outage may have delayed its start.
    if (cup.starts_at < begun + LONGEST_CUP_MS) this.#on = begun;
    else this.#starts = this.#starts.filter((at) => at !== begun);
  }
}

/** @param {import("./solo.js").Page} page @param {import("../session/session.js").Session} session */
export function followNextCup(page, session) {
  const cups = new CupTimes(page.cups);
  function tell() {
    if (session.playable) return;
    const now = session.socket.now();
    if (!document.hidden) cups.check(now);
    tellCards({ cup: cups.toOffer(now) });
  }
  setInterval(betweenTaps, 1000, tell);
  session.on("ended", tell);
  tell();
}
