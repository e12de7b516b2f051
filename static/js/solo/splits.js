// Split times: every four cards, the gap to the player's own best at this deal, or else to a rival.

import { formatSeconds } from "../format.js";
import { gettext, pgettext } from "../language.js";
import { shortName } from "../names.js";
import { results } from "../records.js";
import { Game, PYRAMID_SIZE } from "../rules.js";
import { read, write } from "../storage.js";

/** @typedef {{name: string, kind: string, time_ms: number, progress: [number, number][]}} Run */
/** @typedef {{gap: string, name: string | null}} Split The name is null where the gap is to the player's own best. */

/** @typedef {{token: string, deal: number, passes: number, splits: number[], earlier?: number[]}} Best */

export const CARDS_A_SPLIT = 4;
const DEALS_KEPT = 100;

/**
 * Returns the times at which each further four cards had gone. A split that is undone is timed again.
 * @param {[ms: number, left: number][]} progress
 */
export function splitsOf(progress) {
  /** @type {number[]} */
  const reached = [];
  for (const [at, left] of progress) {
    const count = Math.floor((PYRAMID_SIZE - left) / CARDS_A_SPLIT);
    if (count > reached.length) reached.push(at);
    else reached.length = count;
  }
  return reached;
}

/**
 * Returns the player's stored best time at the deal before this win, or null if there is none or it is unknown.
 * The server has a player's record, and this browser a visitor's.
 * @param {import("../shelf.js").Attempt} attempt @param {import("../session/session.js").Result} win
 */
function earlierBest({ id, owner, token, deal, daily, passes }, win) {
  if (id || typeof owner === "number") return win.earlier_best_ms ?? null;
  const atDeal = results().filter((each) => each.deal === deal || (daily && each.daily === daily));
  const others = atDeal.filter((each) => each.token !== token && each.passes === passes && !each.assisted);
  const times = others.flatMap(({ timeMs }) => timeMs ?? []);
  return times.length ? Math.min(...times) : null;
}

/** Returns how much faster than the stored best a win was, if it was. @param {import("../shelf.js").Attempt} attempt @param {import("../session/session.js").Result} win */
export function gainOf(attempt, win) {
  const earlier = attempt.assisted ? null : earlierBest(attempt, win);
  return earlier !== null && earlier > win.time_ms ? earlier - win.time_ms : null;
}

/** @param {Pick<import("../shelf.js").Attempt, "cards" | "passes" | "log" | "times">} attempt @returns {[number, number][]} */
export function progressOf({ cards, passes, log, times }) {
  let game = Game.fromCards(cards, passes);
  return log.map((move, index) => {
    game = game.play(move);
    return [times[index], game.position.left];
  });
}

/** Formats a gap, such as `2.4 s ahead`. @param {number} ms Below zero where the player is ahead. */
export function formatGap(ms) {
  const gap = formatSeconds(Math.abs(ms));
  return ms < 0 ? gettext("%(gap)s ahead", { gap }) : gettext("%(gap)s behind", { gap });
}

/** Says whose run a gap is to. @param {Split} split */
export const againstWhom = ({ name }) =>
  name === null
    ? pgettext("under a gap in seconds", "vs your best")
    : pgettext("under a gap in seconds", "vs %(name)s", { name: shortName(name) });

export class Splits {
  /** @type {() => Run[]} The recordings that the page is racing. */ rivals = () => [];
  #session;
  #name;
  #reckoned = "";
  /** @type {Split | null} */ #latest = null;

  /** @param {import("../session/session.js").Session} session @param {string} owner */
  constructor(session, owner) {
    this.#session = session;
    this.#name = `best:${owner}`;
    session.on("ended", (result) => this.#keepIfBest(result));
  }

  /**
   * The latest split's gap. It is worked out on demand, and only when the game has changed, so that no tap
   * waits for it.
   */
  get latest() {
    const { attempt, game } = this.#session;
    const state = `${attempt?.token} ${game?.position.left} ${attempt?.log.lastIndexOf("undo")}`;
    if (state === this.#reckoned) return this.#latest;
    const own = attempt ? splitsOf(progressOf(attempt)) : [];
    const [index, at] = [own.length - 1, own.at(-1)];
    const against = at === undefined ? undefined : (this.#best() ?? this.#chased(index, at));
    this.#reckoned = state;
    this.#latest =
      against && at !== undefined ? { gap: formatGap(at - against.splits[index]), name: against.name } : null;
    return this.#latest;
  }

  /** Returns the best runs that this browser keeps, one for each deal, the latest first. @returns {Best[]} */
  #kept() {
    const { version, others, ...latest } = read(this.#name);
    return [latest, others].flat().filter((best) => Array.isArray(best?.splits));
  }

  /** Returns the player's best splits at this deal. */
  #best() {
    const { attempt } = this.#session;
    const kept = this.#kept().find(
      ({ deal, passes }) => deal === attempt?.deal && passes === attempt?.passes,
    );
    const bests = this.rivals().flatMap(({ kind, progress }) => (kind === "you" ? [splitsOf(progress)] : []));
    const own = kept?.token === attempt?.token ? kept?.earlier : kept?.splits;
    if (own?.length) bests.push(own);
    const [splits] = bests.sort((a, b) => Number(a.at(-1)) - Number(b.at(-1)));
    return splits && { name: null, splits };
  }

  /**
   * Returns the run to compare with: a challenger, or else whoever was next ahead at this split, or else the
   * nearest behind.
   * @param {number} index @param {number} at
   */
  #chased(index, at) {
    const runs = this.rivals().map(({ name, kind, progress }) => ({
      name: kind === "computer" ? gettext("Computer") : name,
      kind,
      splits: splitsOf(progress),
    }));
    runs.sort((a, b) => a.splits[index] - b.splits[index]);
    return (
      runs.find(({ kind }) => kind === "challenger") ??
      runs.findLast(({ splits }) => splits[index] < at) ??
      runs[0]
    );
  }

  /** @param {import("../session/session.js").Result} result */
  #keepIfBest(result) {
    const { attempt } = this.#session;
    if (!attempt || result.status !== "won" || attempt.assisted) return;
    const { token, deal, passes } = attempt;
    const earlier = this.#best()?.splits;
    const keptMs = earlier?.at(-1) ?? Infinity;
    const storedMs = earlierBest(attempt, result) ?? Infinity;
    if (keptMs <= Math.min(result.time_ms, storedMs)) return;
    const others = this.#kept().filter((best) => best.deal !== deal || best.passes !== passes);
    // A best that was set on another device has left no splits here, and a slower run must not pose as it.
    const splits = splitsOf(progressOf(attempt)).with(-1, result.time_ms);
    const latest = result.time_ms <= storedMs ? { token, deal, passes, earlier, splits } : {};
    write(this.#name, { ...latest, others: others.slice(0, DEALS_KEPT - 1) });
  }
}
