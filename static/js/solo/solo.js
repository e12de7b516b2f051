// A game for one: the daily, a practice deal or the embed. It chooses what the session asks the server for.

import { afterPaint, find } from "../dom.js";
import { reviewLink } from "../links.js";
import { endsServersAttempt, post } from "../offline/outbox.js";
import { expireIdle, guestArrival, recordGuestResult } from "../records.js";
import { Session } from "../session.js";
import { Socket } from "../socket.js";
import { watch, watchVisitor } from "../storage.js";
import { Table } from "../table/table.js";
import { Coach } from "./coach.js";
import { asLocal, newLocalAttempt } from "./local.js";
import { ResultScreen } from "./result.js";
import { Shelves } from "./shelves.js";

/** @import { Attempt } from "../shelf.js" */
/** @typedef {{deal: number, passes: number} | {daily: string, passes: number} | {random: "winnable" | "any", passes: number, difficulty?: string}} Wanted */
/**
 * @typedef {object} Page What game/views/play.py tells the browser.
 * @property {number} now
 * @property {number | null} player
 * @property {number | null} deal Null where any deal will do, or the daily's is yet to be drawn.
 * @property {number | null} passes Null leaves it to the player's options.
 * @property {string[] | null} opening The moves of a game that is played on from a review.
 * @property {number | null} open_attempt The player's attempt at this deal, if one is under way.
 * @property {"free" | "due" | "paid"} price What the coach costs at this deal. A guest's browser knows better.
 * @property {boolean} [is_framed] A frame plays as a guest even for a visitor who is signed in.
 * @property {boolean} [follows_today] Whether it moves to the new deal at midnight.
 * @property {string} [difficulty] Of the first random deal, whatever the options say.
 * @property {import("./race.js").Recording & {assisted: boolean}} [challenge] The run that the link holds.
 * @property {import("../records.js").Figures | null} figures A signed-in player's.
 * @property {import("./week.js").Week | null} week A signed-in player's, on a daily's page.
 * @property {{date: string, ends_at: number, par: number | null} | null} daily
 */

/** @returns {Page} */
export const readPage = (root = document) => JSON.parse(find(root, "#page-data").textContent ?? "");

// The times of a longer log would not fit in one message beside it.
const MOST_TIMES_SENT = 600;

export class Solo {
  /** @type {string | undefined} In a frame, the secret that holds a reader's place in a club. */ member;
  #page;
  /** Whether someone else is signed in than when the page was made. */ #isStale = false;
  #endings = new BroadcastChannel("pyramid-race:endings");
  /** @type {Wanted | null} What to start once the present game has been given up. */ #next = null;
  #isStarting = false;
  /** @type {Wanted | null} The latest that was asked for. */ #wanted = null;
  #dealAlone;

  /**
   * @param {Page} page
   * @param {object} settings
   * @param {() => Wanted} [settings.anyDeal] Without it, a new deal is on another page.
   * @param {typeof import("../offline/dealer.js").dealAlone} [settings.dealAlone] Without it, every game needs the server.
   * @param {(timeMs: number) => string[]} [settings.verdictOn] What the result says of the race.
   */
  constructor(page, { anyDeal, dealAlone, verdictOn = () => [] } = {}) {
    this.#dealAlone = dealAlone;
    const isFramed = Boolean(page.is_framed);
    const root = find(document, ".table");
    this.#page = page;
    guestArrival(page.now);
    expireIdle(page.now);
    this.isFramed = isFramed;
    this.shelves = new Shelves(page, isFramed);
    this.session = new Session(
      new Socket(`/ws/v1/play?standings=compact${isFramed ? "&guest=1" : ""}`, page.now),
      this.shelves.own,
    );
    this.table = new Table(root, this.session, {
      actions: {
        start: () => {
          if (this.#isOffline && !this.#isPractice(this.#sameDeal())) return this.#sayNotStarted();
          this.#isStarting = !this.session.attempt;
          this.start(this.#sameDeal());
        },
        hint: () => this.coach.hint(),
        pause: () => this.#pause(!this.session.isPaused),
        restart: () => this.#restart(),
        "give-up": () => this.#abandon(null, "Give up?", "Give up", true),
        new: (byKey) =>
          anyDeal ? this.#abandon(anyDeal(), "Deal new cards?", "New deal", byKey) : this.#leave(),
      },
      stuckOffers: () =>
        this.#isOffline ? [] : [{ label: "Rewind", run: () => this.coach.rewind() }, ...this.reviewOffers()],
      canPause: () => this.#isPractice(this.session.attempt),
    });
    this.coach = new Coach(this, page);
    this.session.on("ended", (result) => this.#onEnded(result));
    this.session.on("refused", (error) => this.#onRefused(error));
    const screen = new ResultScreen(root, page, this.coach, verdictOn);
    const showResult = () => {
      const { attempt, game, result } = this.session;
      if (!attempt || !game || (game.position.left && !result)) return;
      screen.show(attempt, game, result);
      this.table.cover("result");
    };
    this.session.on("change", () => this.session.playable || afterPaint(showResult));
    this.session.on("change", () => this.session.inStep && this.table.notices.warn(null));
    this.session.on("change", () => {
      const isUnconfirmedWin = this.session.unsaved && !this.session.game?.position.left;
      if (isUnconfirmedWin) this.#goLocalIfOffline();
    });
    this.session.socket.on("close", () => this.session.attempt || this.#onUnanswered());
    this.#endings.onmessage = ({ data }) => this.session.conclude(data.attempt, data.result);
    addEventListener("interrupt", (event) => this.#isUnderWay && event.preventDefault());
    // What a guest has done in another tab reaches the server only with a new socket and a new start.
    watch((name) => {
      const { playable, attempt, socket } = this.session;
      if (name === "club" ? !attempt?.id : name === "coached" && playable && !attempt?.id) socket.renew();
    });
    if (!isFramed) watchVisitor((player) => this.#onVisitor(player));
  }

  get #isUnderWay() {
    const { attempt, result } = this.session;
    return Boolean(attempt ? attempt.daily || attempt.log.length : this.#page.open_attempt) && !result;
  }

  get #isOffline() {
    return this.session.socket.state === "offline";
  }

  /** As opposed to a race, which only the server may time. @param {Wanted | Attempt | null} game */
  #isPractice(game) {
    if (!game || !this.#dealAlone || ("daily" in game && game.daily)) return false;
    const { deal, daily, challenge } = this.#page;
    return !("deal" in game && game.deal === deal && (daily || challenge));
  }

  #onUnanswered() {
    if (this.#wanted && this.#isPractice(this.#wanted)) return this.start(this.#wanted);
    if (!this.#isStarting) return;
    // A clock must not start by itself, long after the press that asked for it.
    this.#isStarting = false;
    this.session.open(() => null);
    this.#sayNotStarted();
  }

  /** So that the game can end without the server. */
  #goLocalIfOffline() {
    const { attempt } = this.session;
    if (this.#isOffline && !attempt?.local && this.#isPractice(attempt)) this.#carryOn(asLocal(this.session));
  }

  /** @param {boolean} isPaused */
  #pause(isPaused) {
    if (this.#isPractice(this.session.attempt) && !this.session.result && !this.session.takenOver)
      this.#carryOn(asLocal(this.session, isPaused));
  }

  /** @param {Attempt} attempt */
  #carryOn(attempt) {
    const { deal, passes } = attempt;
    this.start({ deal: Number(deal), passes }, attempt);
  }

  /** Carries on with the page's deal if it is under way, and otherwise shows it face down. */
  resumeOrWait() {
    const { deal, passes, open_attempt: open } = this.#page;
    if (open || this.shelves.find(deal ?? -1, passes ?? 3).saved) {
      this.start(this.#sameDeal());
    } else {
      this.table.board.show(null);
      this.table.cover("start");
      if (!this.isFramed && this.shelves.waitsForSignIn(deal))
        this.#askToSignIn("Sign in again to save your game.");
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

  /** Picks up the open attempt at this deal, or begins one. @param {Wanted} wanted @param {Attempt} [inHand] */
  start(wanted, inHand) {
    const { saved: found, ...whose } = this.shelves.find("deal" in wanted ? wanted.deal : -1, wanted.passes);
    let saved = inHand ?? found;
    if (this.#isStale && !saved) return location.reload();
    this.#wanted = wanted;
    if (!saved && this.#isOffline && this.#dealAlone && !("daily" in wanted) && this.#isPractice(wanted))
      saved = newLocalAttempt(this.#dealAlone(wanted), whose.owner);
    const { opening } = this.#page;
    const always = { type: "start", owner: whose.owner, ...(opening && { unranked: true, log: opening }) };
    /** @param {Attempt | null} attempt */
    const ask = (attempt) => {
      const isGuestsDaily = "deal" in wanted && wanted.deal === this.#page.deal && whose.owner === "guest";
      const coached = isGuestsDaily && this.coach.price(true) === "paid";
      const { member } = this;
      const fresh = "deal" in wanted && endsServersAttempt(whose.owner, wanted.deal, wanted.passes);
      if (!attempt) return { ...always, coached, member, fresh, ...wanted };
      const { id, deal, passes, log, times, clock, local } = attempt;
      if (local) return { type: "start", unranked: true, deal, passes, log };
      const kept = id ? { resume: id } : { log, clock, times: log.length > MOST_TIMES_SENT ? null : times };
      return { ...always, coached, member, deal, passes, ...kept };
    };
    this.session.open(ask, saved, whose);
  }

  /** Swaps an untouched game for another, and leaves one that has begun. @param {Wanted} wanted */
  redeal(wanted) {
    if (this.session.game?.log.length) return false;
    return this.#giveUpFor(wanted);
  }

  /** Says whether the game could be ended. @param {Wanted | null} next */
  #giveUpFor(next) {
    this.#goLocalIfOffline();
    this.#next = next;
    return this.session.giveUp();
  }

  /** @returns {Wanted} */
  #sameDeal() {
    const { deal, passes } = this.session.attempt ?? this.#page;
    const { daily } = this.#page;
    return deal === null && daily
      ? { daily: daily.date, passes: 3 }
      : { deal: Number(deal), passes: passes ?? 3 };
  }

  /** @param {Wanted | null} next @param {string} title @param {string} yes */
  async #abandon(next, title, yes, alwaysAsk = false) {
    const { session } = this;
    if (!session.playable && !session.isPaused) {
      if (next && !session.unsaved) this.start(next);
      return;
    }
    const counts = Boolean(session.game?.log.length) && !this.#page.opening;
    const text = counts ? "This game will count as a loss." : "This game won’t count in your statistics.";
    const worthAsking = alwaysAsk || (counts && session.game?.position.status !== "stuck");
    if (worthAsking && !(await this.table.ask({ title, text, yes }))) return;
    if (!this.#giveUpFor(next)) this.sayOffline();
  }

  #restart() {
    this.#abandon(this.#sameDeal(), "Restart this deal?", "Restart");
  }

  async #leave() {
    const text = "Your clock keeps running on this one, and you can come back to it.";
    const question = { title: "Leave for a practice deal?", text, yes: "New deal" };
    if (!this.session.playable || (await this.table.ask(question))) location.assign("/deal/");
  }

  #sayNotStarted() {
    const offers = this.isFramed ? [] : [{ label: "Practice", href: "/deal/" }];
    this.table.notices.say("A race needs the server. Press Start when you are back online.", offers);
  }

  /** @param {string} text */
  #askToSignIn(text) {
    const href = `/accounts/login/?next=${encodeURIComponent(location.pathname + location.search)}`;
    this.table.notices.warn({ text, offers: [{ label: "Sign in", href }] });
  }

  /** A game under way stays with whoever began it. The next is for whoever is here now. @param {number | null} player */
  #onVisitor(player) {
    this.#isStale = player !== this.#page.player;
    if (this.#isStale && !this.#isUnderWay) location.reload();
    else if (!this.#isStale && !this.session.inStep) this.session.socket.renew();
  }

  sayOffline() {
    this.table.notices.say("That needs the server, which is out of reach. You can keep playing.");
  }

  reviewOffers() {
    const { attempt } = this.session;
    return attempt?.log.length ? [{ label: "Review", href: reviewLink(attempt) }] : [];
  }

  /** @param {import("../session.js").Result} result */
  #onEnded(result) {
    const { status, time_ms: timeMs, receipt } = result;
    const attempt = /** @type {Attempt} */ (this.session.attempt);
    this.#endings.postMessage({ attempt, result });
    const isPlayers = attempt.id || typeof attempt.owner === "number";
    const counts = !isPlayers && !this.#page.opening;
    if (attempt.local && isPlayers) post(attempt);
    if (counts) recordGuestResult(attempt, status === "won" ? timeMs : null, receipt);
    const next = status === "lost" && this.#next;
    this.#next = null;
    if (next) this.start(next);
    if (counts) dispatchEvent(new Event("guest-result"));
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
    this.shelves.find(Number(attempt.deal), attempt.passes).shelf.drop(attempt);
    this.start(this.#sameDeal());
    this.table.notices.say("Your saved game could not be restored.");
  }
}

/** If page and socket still disagree on who is here, another reload would not help. */
function wasJustReloaded() {
  const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  return arrival?.type === "reload" && performance.now() < 5000;
}
