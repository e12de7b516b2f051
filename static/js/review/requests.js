// What the review asks of the server.

import { gettext } from "../language.js";

/** @import { Card, Move } from "../rules.js" */
/** @import { Why } from "../solo/advice.js" */
/** @typedef {{index: number, better: Move, why: Why | null}} Slip The log's entry at `index` lost a game that `better` wins. */
/**
 * @typedef {object} Verdicts
 * @property {number} deal
 * @property {number} passes
 * @property {string | false | null} daily
 * @property {Card[]} cards
 * @property {Move[]} log
 * @property {(boolean | null)[]} winnable At the start, and after each entry. Null where unknown.
 * @property {Slip[]} slips
 * @property {Why | null} [why] For a deal that never could be won.
 */

const TRIES = 5;

export class Refusal extends Error {
  /** @param {string} code @param {string} message @param {string} [date] The day whose rank is the price. */
  constructor(code, message, date) {
    super(message);
    this.code = code;
    this.date = date;
  }
}

/** @param {string} url @param {URLSearchParams} game @returns {Promise<Verdicts>} */
export const fetchVerdicts = (url, game) => ask(url, { method: "POST", body: game });

/** @param {string} url @param {Verdicts} game @returns {Promise<number | null>} */
export const fetchPar = async (url, { deal, passes }) =>
  (await ask(`${url}?deal=${deal}&passes=${passes}`)).par;

/** @param {Verdicts} game @param {Move[]} line @returns {Promise<[place: number, added: number][]>} */
export async function fetchDetours({ deal, passes }, line) {
  const body = new URLSearchParams({ deal: String(deal), passes: String(passes), log: line.join(" ") });
  return (await ask("/review/detours", { method: "POST", body })).detours;
}

/** Gives up the signed-in player's rank at this game's daily. @param {HTMLFormElement} form @param {URLSearchParams} game */
export function payForReview(form, game) {
  const body = new FormData(form);
  body.set("deal", game.get("deal") ?? "");
  return ask(form.action, { method: "POST", body });
}

/**
 * Fetches a JSON answer, retrying while the solver is busy. Throws only Refusal.
 * @param {string} url @param {RequestInit} [options]
 */
async function ask(url, options) {
  for (let tries = 1; ; tries++) {
    const response = await fetch(url, options).catch(() => null);
    const answer = await response?.json().catch(() => null);
    if (!response || !answer) throw new Refusal("unavailable", gettext("The server could not be reached."));
    if (response.ok) return answer;
    const seconds = Number(response.headers.get("Retry-After"));
    if (!seconds || tries === TRIES) throw new Refusal(answer.code, answer.message, answer.date);
    await new Promise((resolve) => setTimeout(resolve, seconds * 1000 * (0.5 + Math.random())));
  }
}
