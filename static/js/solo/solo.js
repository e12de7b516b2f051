// A game for one: the daily, a practice deal or the embed. It chooses what the session asks the server for.

import { afterPaint, find } from "../dom.js";
import { reviewLink } from "../links.js";
import { Session } from "../session.js";
import { Socket } from "../socket.js";
import { expireIdle, recordGuestResult, Shelf } from "../storage.js";
import { Table } from "../table/table.js";
import { ResultScreen } from "./result.js";

/** @import { Attempt } from "../storage.js" */
/** @typedef {{deal: number, passes: number} | {random: "winnable" | "any", passes: number}} Wanted */
/**
 * @typedef {object} Page What game/views/play.py tells the browser.
 * @property {number} now
 * @property {number | null} player
 * @property {number | null} deal Null where any deal will do.
 * @property {number | null} passes Null leaves it to the player's options.
 * @property {string[] | null} opening The moves of a game that is played on from a review.
 * @property {number | null} open_attempt The player's attempt at this deal, if one is under way.
 * @property {boolean} secret Whether this deal's lines are still kept from the player.
 * @property {import("../storage.js").Figures | null} figures A signed-in player's.
 * @property {{date: string, ends_at: number, par: number | null} | null} daily
 */

/** @returns {Page} */
export const readPage = () => JSON.parse(find(document, "#page-data").textContent ?? "");

export class Solo {
  #page;
  /** @type {Wanted | null} What to start once the present game has been given up. */ #next = null;
  #secretDeal;

  /**
   * @param {Page} page
   * @param {{anyDeal?: () => Wanted, socketQuery?: string}} settings Without `anyDeal`, a new deal is on another page.
   */
  constructor(page, { anyDeal, socketQuery = "" } = {}) {
    const root = find(document, ".table");
    this.#page = page;
    this.#secretDeal = page.secret ? page.deal : null;
    expireIdle(page.now);
    this.shelf = new Shelf(page.opening ? `from ${page.opening.join(" ")}` : String(page.player ?? "guest"));
    this.session = new Session(new Socket(`/ws/v1/play${socketQuery}`, page.now), this.shelf);
    this.table = new Table(root, this.session, {
      actions: {
        start: () => {
          // The clock is about to run, so the whole board must be in view. A frame leaves its host alone.
          if (self === top) root.scrollIntoView({ block: "nearest" });
          this.start(this.#sameDeal());
        },
        hint: () => this.#hint(),
        restart: () => this.#restart(),
        "give-up": () => this.#abandon(null, "Give up?", "Give up", true),
        new: (byKey) =>
          anyDeal ? this.#abandon(anyDeal(), "Deal new cards?", "New deal", byKey) : this.#leave(),
      },
      stuckOffers: () => this.#stuckOffers(),
    });
    this.session.on("ended", (result) => this.#onEnded(result));
    this.session.on("refused", (error) => this.#onRefused(error));
    const screen = new ResultScreen(root, page, (attempt) => this.#mayReview(attempt));
    const showResult = () => {
      const { attempt, game, result } = this.session;
      if (!attempt || !game || (game.position.left && !result)) return;
      screen.show(attempt, game, result);
      this.table.cover("result");
    };
    this.session.on("change", () => this.session.playable || afterPaint(showResult));
  }

  /** Carries on with the page's deal if it is under way, and otherwise shows it face down. */
  resumeOrWait() {
    const { deal, passes, open_attempt: open } = this.#page;
    if (open || this.shelf.load(Number(deal), passes ?? 3)) {
      this.start(this.#sameDeal());
    } else {
      this.table.board.show(null);
      this.table.cover("start");
    }
  }

  /** Picks up the open attempt at this deal, or begins one. @param {Wanted} wanted */
  start(wanted) {
    const { opening, open_attempt: open } = this.#page;
    let saved = "deal" in wanted ? this.shelf.load(wanted.deal, wanted.passes) : null;
    // The player has begun the deal again on another device since this one saved it.
    if (open && saved?.id && saved.id < open && saved.deal === this.#page.deal) saved = null;
    const trial = opening && { unranked: true, log: opening };
    this.session.open((attempt) => {
      if (!attempt) return { type: "start", ...wanted, ...trial };
      const { id, deal, passes, log, clock } = attempt;
      return {
        type: "start",
        deal,
        passes,
        ...trial,
        ...(id ? { resume: id } : { log, clock: clock ?? undefined }),
      };
    }, saved);
  }

  /** Swaps an untouched game for another, and leaves one that has begun. @param {Wanted} wanted */
  redeal(wanted) {
    if (this.session.game?.log.length) return false;
    this.#next = wanted;
    return this.session.giveUp();
  }

  /** @returns {Wanted} */
  #sameDeal() {
    const { deal, passes } = this.session.attempt ?? this.#page;
    return { deal: Number(deal), passes: passes ?? 3 };
  }

  /** @param {Wanted | null} next @param {string} title @param {string} yes */
  async #abandon(next, title, yes, alwaysAsk = false) {
    const { session } = this;
    if (!session.playable) {
      if (next && !session.unsaved) this.start(next);
      return;
    }
    const counts = Boolean(session.game?.log.length) && !this.#page.opening;
    const text = counts ? "This game will count as a loss." : "This game won’t count in your statistics.";
    const worthAsking = alwaysAsk || (counts && session.game?.position.status !== "stuck");
    if (worthAsking && !(await this.table.ask({ title, text, yes }))) return;
    this.#next = next;
    if (!session.giveUp()) this.#sayOffline();
  }

  #restart() {
    this.#abandon(this.#sameDeal(), "Restart this deal?", "Restart");
  }

  async #leave() {
    const text = "Your clock keeps running on this one, and you can come back to it.";
    const question = { title: "Leave for a practice deal?", text, yes: "New deal" };
    if (!this.session.playable || (await this.table.ask(question))) location.assign("/deal/");
  }

  async #hint() {
    const { attempt } = this.session;
    const ranks =
      attempt?.id &&
      attempt.daily &&
      attempt.deal === this.#page.deal &&
      attempt.startedAt < (this.#page.daily?.ends_at ?? 0);
    if (ranks && !attempt.assisted) {
      const text = "A game with a hint is not ranked. You can restart for a ranked time.";
      if (!(await this.table.ask({ title: "Take a hint?", text, yes: "Show hint" }))) return;
    }
    if (!this.session.askForHint()) this.#sayOffline();
  }

  #sayOffline() {
    this.table.notices.say("That needs the server, which is out of reach. You can keep playing.");
  }

  /** @param {Attempt} attempt */
  #mayReview({ deal, log }) {
    return log.length > 0 && deal !== this.#secretDeal;
  }

  #stuckOffers() {
    const { attempt } = this.session;
    const restart = { label: "Restart", run: () => this.#restart() };
    return attempt && this.#mayReview(attempt)
      ? [restart, { label: "Review", href: reviewLink(attempt) }]
      : [restart];
  }

  /** @param {import("../session.js").Result} result */
  #onEnded({ status, time_ms: timeMs }) {
    const attempt = /** @type {Attempt} */ (this.session.attempt);
    const { player, opening } = this.#page;
    if (!player && !opening) recordGuestResult(attempt, status === "won" ? timeMs : null);
    if (status === "won" && attempt.id && attempt.deal === this.#secretDeal) this.#secretDeal = null;
    const next = status === "lost" && this.#next;
    this.#next = null;
    if (next) this.start(next);
  }

  /** @param {{code: string, message: string}} error */
  #onRefused({ code, message }) {
    const { attempt, inStep } = this.session;
    if (inStep || code === "no_game") return;
    if (!attempt) {
      this.table.notices.stand({ text: message });
      return;
    }
    // The server will never take this saved game, so keeping it would bar the deal for good.
    this.shelf.drop(attempt);
    this.start(this.#sameDeal());
    this.table.notices.say("Your saved game could not be restored.");
  }
}
