// One solo game after another: what the session asks the server for, and when the browser referees instead.

import { notePlayedHere } from "../handover.js";
import { Session } from "../session/session.js";
import { asLocal, isCleared, newToken } from "../shelf.js";
import { Socket } from "../socket.js";
import { keeperFor } from "./keepers.js";

/** @import { Attempt } from "../shelf.js" */
/** @import { Keeper } from "./keepers.js" */
/** @import { Page } from "./solo.js" */
/** @typedef {{deal: number, passes: number} | {daily: string, passes: number} | {random: "winnable" | "any", passes: number, difficulty?: string}} Wanted */

// The times of a longer log would not fit in one message beside it.
const MOST_TIMES_SENT = 600;

/** @type {Set<string | undefined>} The tokens of the saved games that this page has picked up. */
const inHand = new Set();

export class Games {
  /** Who keeps the game on the table. It is the page's keeper, unless a visitor began the game. */
  keeper;
  /** @type {Wanted | null} The latest that was asked for. */ #wanted = null;
  /** @type {Wanted | null} What to start once the present game has been given up. */ #next = null;
  #pagesKeeper;
  #dealAlone;

  /** @param {Socket} socket @param {Keeper} keeper @param {typeof import("../offline/dealer.js").dealAlone} [dealAlone] Without it, every game needs the server. */
  constructor(socket, keeper, dealAlone) {
    this.keeper = keeper;
    this.#pagesKeeper = keeper;
    this.#dealAlone = dealAlone;
    const session = new Session(socket, keeper.shelf);
    this.session = session;
    const endings = new BroadcastChannel("pyramid-race:endings");
    endings.onmessage = ({ data }) => session.conclude(data.attempt, data.result);
    session.on("ended", (result) => {
      const attempt = /** @type {Attempt} */ (session.attempt);
      const next = result.status === "lost" && this.#next;
      this.#next = null;
      endings.postMessage({ attempt, result });
      this.keeper.keep(attempt, result.status === "won" ? result.time_ms : null, result.receipt);
      if (next) this.start(next);
    });
    session.on("move", () => this.#notePlayed());
    session.on("change", () => session.unsaved && !session.game?.position.left && this.#goLocalIfOffline());
    session.onLateWin = (attempt) => {
      this.#carryOn(asLocal(attempt));
      return true;
    };
    socket.on(
      "close",
      () => !session.attempt && this.#wanted && this.isPractice(this.#wanted) && this.start(this.#wanted),
    );
  }

  get isOffline() {
    return this.session.socket.state === "offline";
  }

  /**
   * Says whether a game is practice, as opposed to a race, which only the server may time.
   * @param {Wanted | Attempt | null} game
   */
  isPractice(game) {
    if (!game || !this.#dealAlone || ("daily" in game && game.daily)) return false;
    const { deal, daily, challenge } = this.keeper.page;
    return !("deal" in game && game.deal === deal && (daily || challenge));
  }

  /** Picks up the open attempt at this deal, or begins one. @param {Wanted} wanted */
  start(wanted) {
    const { saved, keeper } = this.#pagesKeeper.find("deal" in wanted ? wanted.deal : -1, wanted.passes);
    this.keeper = keeper;
    const isDealtHere = !saved && this.isOffline && this.isPractice(wanted) && !("daily" in wanted);
    const dealt = isDealtHere && this.#dealAlone?.(wanted);
    if (!dealt) return this.#open(wanted, saved);
    const blank = { id: null, daily: null, log: [], times: [], clock: null, assisted: false };
    const startedAt = Math.round(this.session.socket.now());
    this.#open(wanted, asLocal({ token: newToken(), owner: keeper.owner, startedAt, ...dealt, ...blank }));
  }

  /**
   * Gives up the game, to start `next` afterwards. Says whether the game could be ended.
   * @param {Wanted | null} next
   */
  giveUpFor(next) {
    this.#goLocalIfOffline();
    this.#next = next;
    this.#notePlayed();
    return this.session.giveUp();
  }

  #notePlayed() {
    if (this.session.attempt) notePlayedHere(this.session.attempt.token);
  }

  togglePause() {
    const { attempt, result, takenOver, isPaused, elapsedMs, socket } = this.session;
    if (!attempt || !this.isPractice(attempt) || result || takenOver) return;
    const game = asLocal({ ...attempt, startedAt: Math.round(socket.now() - elapsedMs) });
    if (game.local && !isPaused) game.local.pausedAtMs = elapsedMs;
    this.#carryOn(game);
  }

  /** Makes a practice game local while offline, so that it can end without the server. */
  #goLocalIfOffline() {
    const { attempt } = this.session;
    if (attempt && !attempt.local && this.isOffline && this.isPractice(attempt))
      this.#carryOn(asLocal(attempt));
  }

  /** @param {Attempt} attempt */
  #carryOn(attempt) {
    this.#open({ deal: Number(attempt.deal), passes: attempt.passes }, attempt);
  }

  /** @param {Wanted} wanted @param {Attempt | null} saved */
  #open(wanted, saved) {
    const { keeper } = this;
    this.#wanted = wanted;
    inHand.add(saved?.token);
    /** @param {Attempt | null} attempt */
    const opening = (attempt) => {
      if (!attempt) return { type: "start", ...keeper.startFields(wanted), ...wanted };
      const { id, deal, passes, log, times, clock, local } = attempt;
      if (local) return { type: "start", unranked: true, deal, passes, log };
      const kept = id ? { resume: id } : { log, clock, times: log.length > MOST_TIMES_SENT ? null : times };
      return { type: "start", ...keeper.startFields(attempt), deal, passes, ...kept };
    };
    this.session.open(opening, saved, keeper);
  }
}

/** Gives the server each win that was finished offline, whatever page this is. @param {number | null} player @param {number} now */
export function confirmWaitingWins(player, now) {
  // A visitor's win is confirmed as a visitor's, and gets a receipt. Whose it is can be asked afterwards.
  for (const owner of new Set([player, null])) confirmWinsOf(owner, now);
}

/** @param {number | null} player @param {number} now */
function confirmWinsOf(player, now) {
  const keeper = keeperFor(/** @type {Page} */ ({ player, price: "due" }));
  for (const attempt of keeper.begun().filter((game) => !inHand.has(game.token) && isCleared(game))) {
    const socket = new Socket(keeper.socketPath, now);
    const games = new Games(socket, keeper);
    games.session.on("refused", () => socket.close());
    games.session.on("ended", () => {
      socket.close();
      dispatchEvent(new Event("games-saved"));
    });
    games.start({ deal: Number(attempt.deal), passes: attempt.passes });
  }
}
