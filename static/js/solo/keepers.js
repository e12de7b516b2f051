// Who keeps the record of a page's games: this browser, or the server. A page chooses once, as it loads.

import { fetchJson } from "../dom.js";
import { mayHave } from "../handover.js";
import { endsServersAttempt, post } from "../outbox.js";
import { chargeVisitor, results, visitorsFigures, visitorsPrice } from "../records.js";
import { asLocal, lastMoveAt, readAttempt, Shelf } from "../shelf.js";
import { namesFrom } from "../storage.js";
import { visitorsWeek } from "./week.js";

/** @import { Attempt } from "../shelf.js" */
/** @import { Page } from "./solo.js" */
/** @typedef {Pick<Page, "figures" | "week" | "rivals">} OwnData */
/** @typedef {{saved: Attempt | null, keeper: Keeper}} Found The game to carry on with, if any, and who keeps it or a new one. */

/** @param {Page} page @returns {Keeper} */
export function keeperFor(page) {
  if (page.is_framed) return new FrameKeeper(page);
  const keeper = page.player ? new ServerKeeper(page, page.player) : new Keeper(page);
  return page.opening ? playingOn(keeper, page.opening) : keeper;
}

/** Keeps a visitor's record in this browser. */
export class Keeper {
  /** @type {number | "guest"} */ owner = "guest";
  shelf = new Shelf("guest");
  socketPath = "/ws/v1/play?standings=compact";
  countsLosses = true;

  /** @param {Page} page */
  constructor(page) {
    this.page = page;
  }

  /** @param {number} deal @param {number} passes @returns {Found} */
  find(deal, passes) {
    return { saved: this.shelf.load(deal, passes), keeper: this };
  }

  /** Returns the games with a move in them that this page could carry on with, the latest first. */
  begun() {
    return this.shelf.all().filter(({ log }) => log.length);
  }

  /** Returns the practice game that the page should open with, in place of its own deal. */
  toCarryOn() {
    const { deal, difficulty, passes } = this.page;
    const wantsNew = difficulty || new URLSearchParams(globalThis.location?.search).has("new");
    const games = deal === null && !wantsNew ? this.begun() : [];
    return games.find((game) => !game.daily && game.passes === (passes ?? game.passes));
  }

  /** Says whether someone who is now signed out has left a game at the page's deal. */
  waitsForSignIn() {
    const games = namesFrom("game:").flatMap((name) => readAttempt(name) ?? []);
    return games.some(
      ({ id, owner, deal, log }) => id && owner !== "guest" && deal === this.page.deal && log.length,
    );
  }

  /**
   * Returns the fields of a `start` message that say whose game it is.
   * @param {{deal?: number | null, daily?: string | null, passes: number}} game @returns {object}
   */
  startFields({ deal, daily }) {
    const date = deal === this.page.deal ? this.page.daily?.date : daily;
    return { owner: this.owner, coached: Boolean(date) && this.price(String(date)) === "paid" };
  }

  /**
   * Records an ended game, unless it has an id. The server has that one: the visitor became a guest in
   * another tab.
   * @param {Attempt} attempt @param {number | null} timeMs @param {string} [receipt]
   */
  keep(attempt, timeMs, receipt) {
    if (!attempt.id) post(attempt, timeMs, receipt);
  }

  /** Says whether a first try at this daily is over. @param {string} date */
  hasFinished(date) {
    return results().some(({ daily }) => daily === date);
  }

  /** Returns what the coach costs at the page's daily. @param {string} date @returns {Page["price"]} */
  price(date) {
    return this.page.price === "free" ? "free" : visitorsPrice(date);
  }

  /** @param {string} date */
  pay(date) {
    chargeVisitor(date);
  }

  /**
   * Returns the record as it is now, or null if it cannot be had. With a daily's date, it has the week too.
   * @param {number} passes @param {string | undefined} date @param {number} now @returns {Promise<OwnData | null>}
   */
  async record(passes, date, now) {
    return { figures: visitorsFigures(passes), week: date ? visitorsWeek(now) : null };
  }
}

/** Keeps the record in this browser for an embedded board, which has no cookie. */
export class FrameKeeper extends Keeper {
  socketPath = "/ws/v1/play?standings=compact&guest=1";
  /** @type {string | undefined} The secret of an embedded club's reader. */ secret;

  /** @param {Page} page */
  constructor(page) {
    super(page);
    const visitors = this.shelf;
    // Each frame of a host page has a shelf of its own, so that none takes over another's game, or the site's.
    const place = Array.from({ length: parent.length }, (_, index) => parent[index]).indexOf(window);
    this.shelf = new Shelf(`guest in frame ${place} ${encodeURIComponent(location.search)}`);
    // The first release kept frames' games on the visitor's shelf, with no `owner`. On this site, those are its own.
    const isOnAnotherSite = self !== top && !frameElement;
    for (const attempt of isOnAnotherSite ? visitors.all() : []) {
      if (attempt.owner || this.shelf.reload(attempt)) continue;
      this.shelf.save(attempt);
      visitors.drop(attempt);
    }
  }

  /** Returns the frame's latest game, unless it is a daily. A frame's URL cannot follow its game after New. */
  toCarryOn() {
    const [latest] = this.begun();
    return latest?.daily ? undefined : latest;
  }

  waitsForSignIn() {
    return false;
  }

  /** @type {Keeper["startFields"]} */
  startFields(game) {
    return { ...super.startFields(game), member: this.secret };
  }

  /**
   * Records every ended game. A club reader's is stored live, and counts in the frame's own figures too.
   * @type {Keeper["keep"]}
   */
  keep(attempt, timeMs, receipt) {
    post(attempt, timeMs, receipt);
  }
}

/** Keeps a player's record on the server. A game that began as a visitor's stays a visitor's. */
export class ServerKeeper extends Keeper {
  #visitors;

  /** @param {Page} page @param {number} player */
  constructor(page, player) {
    super(page);
    this.owner = player;
    this.shelf = new Shelf(String(player));
    this.#visitors = new Keeper(page);
  }

  /** @type {Keeper["find"]} */
  find(deal, passes) {
    const open = deal === this.page.deal && this.page.open_attempt;
    const { saved } = super.find(deal, passes);
    // The player may have begun the deal again on another device since this one saved it.
    if (open) return { saved: saved?.id && saved.id < open ? null : saved, keeper: this };
    const visitors = this.#visitors.find(deal, passes);
    const playsOn = !saved && visitors.saved?.log.length && this.#mayHave(visitors.saved);
    return playsOn ? visitors : { saved, keeper: this };
  }

  /** @param {Attempt} attempt A visitor's. */
  #mayHave(attempt) {
    return mayHave(Number(this.owner), { ...attempt, endedAt: lastMoveAt(attempt) });
  }

  begun() {
    return [...super.begun(), ...this.#visitors.begun().filter((attempt) => this.#mayHave(attempt))];
  }

  waitsForSignIn() {
    return false;
  }

  /** @type {Keeper["startFields"]} */
  startFields(game) {
    const fresh =
      !("token" in game) && endsServersAttempt(Number(this.owner), Number(game.deal), game.passes);
    return { owner: this.owner, fresh };
  }

  /** @type {Keeper["keep"]} */
  keep(attempt, timeMs) {
    const isUnaidedWin = attempt.id && timeMs !== null && !attempt.assisted;
    if (isUnaidedWin && attempt.deal === this.page.deal && this.page.price === "due")
      this.page.price = "free";
    post({ ...attempt, owner: this.owner }, timeMs);
  }

  /** @param {string} date */
  hasFinished(date) {
    const day = this.page.week?.days[date];
    return Boolean(day?.time_ms || (day?.state === "tried" && !this.page.open_attempt));
  }

  price() {
    return this.page.price;
  }

  /** Marks the price as paid on this page. The server charges it as it gives the hint. */
  pay() {
    if (this.page.price === "due") this.page.price = "paid";
  }

  /** @type {Keeper["record"]} */
  async record(passes, date) {
    const answer = await fetchJson(`/play/me?only=page&passes=${passes}${date ? `&day=${date}` : ""}`);
    return answer?.page ?? null;
  }
}

/**
 * Returns a keeper for a game that is played on from a review. It counts only if it clears a daily, and then
 * as a win with help.
 * @param {Keeper} keeper @param {string[]} opening @returns {Keeper}
 */
function playingOn(keeper, opening) {
  /** @type {Partial<Keeper>} */
  const changes = {
    shelf: new Shelf(`from ${opening.join(" ")}`),
    countsLosses: false,
    find: Keeper.prototype.find,
    toCarryOn: () => undefined,
    startFields: (game) => ({ ...keeper.startFields(game), fresh: false, unranked: true, log: opening }),
    keep(attempt, timeMs) {
      if (attempt.daily && timeMs !== null) keeper.keep(asLocal({ ...attempt, assisted: true }), timeMs);
    },
  };
  return Object.assign(Object.create(keeper), changes);
}
