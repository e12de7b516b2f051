// The table for one: the daily, a practice deal or the embed. It turns presses into games, and says what went wrong.

import { afterPaint, find } from "../dom.js";
import { gettext, pgettext } from "../language.js";
import { reviewLink } from "../links.js";
import { visitorsArrival } from "../records.js";
import { Socket } from "../socket.js";
import { watch, watchPlayer } from "../storage.js";
import { Table } from "../table/table.js";
import { Coach } from "./coach.js";
import { Games } from "./games.js";
import { keeperFor } from "./keepers.js";
import { ownRecord } from "./own-record.js";
import { ResultScreen } from "./result.js";
import { Splits } from "./splits.js";

/** @import { Wanted } from "./games.js" */
/**
 * @typedef {object} Page What game/views/play/tables.py tells the browser.
 * @property {number} now
 * @property {number | null} player
 * @property {number | null} deal Null where any deal will do, or the daily's is yet to be drawn.
 * @property {number | null} passes Null leaves it to the player's options.
 * @property {string[] | null} opening The moves of a game that is played on from a review.
 * @property {number | null} open_attempt The player's attempt at this deal, if one is under way.
 * @property {"free" | "due" | "paid"} price What the coach costs at this deal. A visitor's browser knows better.
 * @property {boolean} [is_framed] A frame ignores whoever is signed in.
 * @property {string} [share] The host page to which an embed's shares lead.
 * @property {boolean} [follows_today] Whether it moves to the new deal at midnight.
 * @property {string} [difficulty] Of the first random deal, whatever the options say.
 * @property {import("./race.js").Recording & {assisted: boolean}} [challenge] The run that the link holds.
 * @property {import("../records.js").Figures | null} figures A player's.
 * @property {Record<"ghosts" | "pacers", import("./race.js").Recording[]> | null} [rivals] Unless they are a visitor's.
 * @property {number[]} cups When the next few public cups start.
 * @property {import("./week.js").Week | null} week A player's, on a daily's page.
 * @property {{date: string, ends_at: number, par: number | null} | null} daily
 */

/** @returns {Page} */
export const readPage = (root = document) => JSON.parse(find(root, "#page-data").textContent ?? "");

export class Solo {
  /** Whether the player has ever won a game. `showFigures` keeps it. */ hasWon = false;
  #page;
  /** Whether someone else is here than when the page was made. */ #isStale = false;
  #isStarting = false;
  /** @type {Set<unknown>} The dailies at which a game has ended on this page. */ #hasEnded = new Set();

  /**
   * @param {Page} page
   * @param {object} settings
   * @param {() => Wanted} [settings.anyDeal] Without it, a new deal is on another page.
   * @param {typeof import("../offline/dealer.js").dealAlone} [settings.dealAlone] Without it, every game needs the server.
   * @param {(timeMs: number) => string[]} [settings.verdictOn] What the result says of the race.
   */
  constructor(page, { anyDeal, dealAlone, verdictOn = () => [] } = {}) {
    const root = find(document, ".table");
    this.#page = page;
    visitorsArrival(page.now);
    this.keeper = keeperFor(page);
    const games = new Games(new Socket(this.keeper.socketPath, page.now), this.keeper, dealAlone);
    const { session } = games;
    this.games = games;
    this.session = session;
    ownRecord.follow(this, page);
    this.table = new Table(root, session, {
      actions: {
        start: () => {
          if (games.isOffline && !games.isPractice(this.#sameDeal())) return this.#sayNotStarted();
          this.#isStarting = !session.attempt;
          this.#start(this.#sameDeal());
        },
        hint: () => this.coach.hint(),
        pause: () => games.togglePause(),
        restart: (byKey) => this.#restart(byKey),
        "give-up": () => this.#abandon(null, gettext("Give up?"), gettext("Give up"), "always"),
        new: (byKey) =>
          anyDeal
            ? this.#abandon(anyDeal(), gettext("Deal new cards?"), gettext("New deal"), byKey ? "always" : "")
            : this.#leave(),
      },
      stuckOffers: () => [
        games.isOffline
          ? { label: gettext("Undo"), run: () => this.table.play("undo") }
          : { label: gettext("Rewind to the mistake"), run: () => this.coach.rewind() },
        { label: gettext("End the game"), run: () => this.#abandon(null, "", "", "never") },
      ],
      advice: (game) => this.coach.advice.at(game),
      canPause: () => games.isPractice(session.attempt),
    });
    this.coach = new Coach(this, page);
    this.splits = new Splits(session, String(this.keeper.owner));
    const screen = new ResultScreen(root, page, this.coach, verdictOn);
    const showResult = () => {
      const { attempt, game, result } = session;
      if (!attempt || !game || (game.position.left && !result)) return;
      screen.show(attempt, game, result);
      this.table.cover("result");
    };
    session.on("change", () => session.playable || afterPaint(showResult));
    session.on("change", () => session.inStep && this.table.notices.warn(null));
    session.on("ended", () => this.#hasEnded.add(session.attempt?.daily));
    session.on("refused", (error) => this.#onRefused(error));
    session.socket.on("close", () => session.attempt || this.#onUnanswered());
    addEventListener("interrupt", (event) => this.#isUnderWay && event.preventDefault());
    addEventListener("discard", (event) => session.result && event.preventDefault());
    // The price that a visitor has paid in another tab reaches the server only with a new start.
    watch((name) => name === "coached" && session.playable && !session.attempt?.id && session.socket.renew());
  }

  /**
   * Follows a change of player in another tab. A game under way stays with whoever began it, and the next is
   * the new player's.
   */
  followPlayer() {
    const { session } = this;
    watchPlayer((player) => {
      this.#isStale = player !== this.#page.player;
      if (this.#isStale && !this.#isUnderWay && (this.#page.player || !session.result)) location.reload();
      // With the new cookie, a visitor's race shows in the club that they have just joined.
      else if (this.#isStale ? !this.#page.player : !session.inStep) session.socket.renew();
    });
  }

  get #isUnderWay() {
    const { attempt, result } = this.session;
    return Boolean(attempt ? attempt.daily || attempt.log.length : this.#page.open_attempt) && !result;
  }

  #onUnanswered() {
    if (!this.#isStarting) return;
    // A clock must not start by itself, long after the press that asked for it.
    this.#isStarting = false;
    this.session.open(() => null);
    this.#sayNotStarted();
  }

  /** Carries on with the page's deal if it is under way, and otherwise shows it face down. */
  resumeOrWait() {
    const { deal, passes, open_attempt: open } = this.#page;
    if (open || this.keeper.find(deal ?? -1, passes ?? 3).saved) {
      this.#start(this.#sameDeal());
    } else {
      this.table.board.show(null, { animate: false });
      this.table.cover("start");
      if (this.keeper.waitsForSignIn())
        this.#askToSignIn(gettext("Someone who is signed out has left a game unfinished here."));
    }
  }

  /** Puts another day's deal on the table, face down. @param {Page} page */
  turnTo(page) {
    Object.assign(this.#page, page);
    this.#isStarting = false;
    this.session.open(() => null);
    this.table.notices.stand(null);
    this.resumeOrWait();
  }

  /** @param {Wanted} wanted */
  #start(wanted) {
    if (this.#isStale) location.reload();
    else this.games.start(wanted);
  }

  /** @returns {Wanted} */
  #sameDeal() {
    const { deal, passes } = this.session.attempt ?? this.#page;
    const { daily } = this.#page;
    return deal === null && daily
      ? { daily: daily.date, passes: 3 }
      : { deal: Number(deal), passes: passes ?? 3 };
  }

  /**
   * Restarts the deal. It may ask first if that would end a first try, or might be a slip of the thumb in
   * practice.
   * @param {boolean} byKey
   */
  #restart(byKey) {
    const daily = this.session.attempt?.daily;
    const hasTried = daily && (this.#hasEnded.has(daily) || this.keeper.hasFinished(daily));
    this.#abandon(
      this.#sameDeal(),
      gettext("Restart this deal?"),
      gettext("Restart"),
      (daily ? hasTried : byKey) ? "never" : "",
    );
  }

  /** @param {Wanted | null} next @param {string} title @param {string} yes @param {"always" | "never" | ""} asks */
  async #abandon(next, title, yes, asks = "") {
    const { session } = this;
    if (!session.playable && !session.isPaused) {
      if (next && !session.unsaved) this.#start(next);
      return;
    }
    const counts = Boolean(session.game?.log.length) && this.keeper.countsLosses;
    const text = counts
      ? gettext("This game will count as a loss.")
      : gettext("This game won’t count in your statistics.");
    const worthAsking = asks ? asks === "always" : counts && session.game?.position.status !== "stuck";
    if (worthAsking && !(await this.table.ask({ title, text, yes }))) return;
    if (next && this.#isStale) session.on("ended", () => location.reload());
    if (!this.games.giveUpFor(this.#isStale ? null : next)) this.sayOffline();
  }

  async #leave() {
    const text = gettext("Your clock keeps running on this one, and you can come back to it.");
    const question = { title: gettext("Leave for a practice deal?"), text, yes: gettext("New deal") };
    if (!this.session.playable || (await this.table.ask(question))) location.assign("/deal/");
  }

  #sayNotStarted() {
    const offers = this.#page.is_framed ? [] : [{ label: gettext("Practice"), href: "/deal/" }];
    this.table.notices.say(
      gettext("A race needs a connection. Press Start when you are back online."),
      offers,
    );
  }

  /** @param {string} text */
  #askToSignIn(text) {
    const href = `/accounts/login/?next=${encodeURIComponent(location.pathname + location.search)}`;
    this.table.notices.warn({ text, offers: [{ label: gettext("Sign in"), href }] });
  }

  sayOffline() {
    this.table.notices.say(gettext("That needs a connection to the site. You can keep playing meanwhile."));
  }

  reviewOffers() {
    const { attempt } = this.session;
    return attempt?.log.length
      ? [{ label: pgettext("verb, a button", "Review"), href: reviewLink(attempt) }]
      : [];
  }

  /** @param {{code: string, message: string}} error */
  #onRefused({ code, message }) {
    const { attempt, inStep } = this.session;
    if (inStep || attempt?.local || code === "no_game") return;
    if (code === "suspended") return this.table.notices.warn({ text: message });
    if (code === "wrong_owner")
      return attempt || wasJustReloaded() ? this.#askToSignIn(message) : location.reload();
    if (!attempt) {
      this.table.notices.stand({ text: message });
      return;
    }
    // The server will never take this saved game, so keeping it would bar the deal for good.
    this.games.keeper.shelf.drop(attempt);
    this.#start(this.#sameDeal());
    this.table.notices.say(gettext("Your saved game could not be restored."));
  }
}

/**
 * Says whether the page has just been reloaded. If it and the socket still disagree on the player, another
 * reload would not help.
 */
function wasJustReloaded() {
  const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  return arrival?.type === "reload" && performance.now() < 5000;
}
