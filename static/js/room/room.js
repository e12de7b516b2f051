// A room's page: it keeps the latest state, picks the view that fits, and has each part draw itself.

import { setAttribute, setText, siteName } from "../dom.js";
import { gettext } from "../language.js";
import { Socket } from "../socket.js";
import { watchPlayer } from "../storage.js";
import { betweenTaps } from "../taps.js";
import { repeatOnTime } from "../timers.js";
import { keepAwake } from "../wake-lock.js";
import { CupPanel } from "./cup.js";
import { Hall } from "./hall.js";
import { KINDS } from "./kinds/kind.js";
import { isRunning, ownSeat, withKnownRows } from "./model.js";
import { part } from "./parts.js";
import { Player } from "./player.js";
import { showResults } from "./results.js";
import { Rivals } from "./rivals.js";
import { Tools } from "./tools.js";
import { Watcher } from "./watcher.js";

/** @import { Round, Standing, State } from "./model.js" */
/** @typedef {{kind: keyof typeof KINDS, key: string, now: number, watch_url: string, rooms_url: string, cup_url?: string}} Page */
/** @typedef {"nickname" | "lobby" | "table" | "watch" | "podium"} View */

const TICK_MS = 100;
// A socket hears of a sign-up in another tab before that tab has been given its cookie.
const COOKIE_WAIT_MS = 1500;

let isReloading = false;

/** Reloads once. Several frames can bring the same news, and each request would queue the server's notice again. */
function reload() {
  if (!isReloading) location.reload();
  isReloading = true;
}

export class Room {
  #root;
  #kind;
  #socket;
  #hall;
  #player;
  #watcher;
  #rivals;
  #tools;
  #cup;
  /** @type {Pick<State, "cup" | "cup_place">} */ #cupNews = {};
  #title = document.title;
  #hasNewPlayer = false;
  /** @type {State | null} */ #state = null;
  /** @type {State | null} The state whose round the podium shows. */ #result = null;
  /** @type {{round: number, racers: Standing[]} | null} */ #progress = null;

  /** @param {HTMLElement} root @param {Page} page */
  constructor(root, page) {
    const socket = new Socket(`/ws/v1/room/${page.key}?room=changes`, page.now);
    const draw = () => this.#draw();
    const kind = KINDS[page.kind];
    this.#root = root;
    this.#kind = kind;
    this.#socket = socket;
    this.#hall = new Hall(kind, socket, draw);
    this.#player = new Player(kind, root, socket, draw);
    this.#watcher = new Watcher(kind, socket, draw);
    this.#rivals = new Rivals((seat) => this.#watcher.choose(seat));
    this.#tools = new Tools(kind, socket, page, this.#player.table);

    this.#cup = page.cup_url ? new CupPanel(page.cup_url) : null;
    /** @type {Record<string, (control: HTMLElement) => void>} */
    const actions = {
      ...this.#hall.actions,
      ...this.#tools.actions,
      ...this.#cup?.actions,
      watch: () => this.#watcher.choose(null),
    };
    root.addEventListener("click", ({ target }) => {
      const control = /** @type {Element} */ (target).closest("[data-do]");
      if (control instanceof HTMLElement && control.ariaDisabled !== "true")
        actions[String(control.dataset.do)](control);
    });
    socket.on("room", (frame) => this.#onState(withKnownRows(frame, this.#state)));
    for (const type of /** @type {const} */ (["cup", "cup_place"])) {
      socket.on(type, (news) => {
        this.#cupNews[type] = news;
        if (this.#state) Object.assign(this.#state, this.#cupNews);
        betweenTaps(draw);
      });
    }
    addEventListener("focus", draw); // Redrawing takes the cup's countdown out of the title.
    socket.on("progress", (progress) => {
      this.#progress = progress;
      betweenTaps(draw);
    });
    // The page at this URL now says what became of the room.
    socket.on(
      "error",
      ({ code }) => ["no_such_room", "no_such_cup", "room_expired"].includes(code) && reload(),
    );
    for (const event of ["open", "close"]) socket.on(event, draw);
    socket.on("account-changed", () => setTimeout(() => reload(), COOKIE_WAIT_MS));
    const isBusy = () => !this.#state || isRunning(this.#state);
    addEventListener("interrupt", (event) => isBusy() && event.preventDefault());
    // Whoever has no seat yet takes it as the player that they have since become.
    watchPlayer(() => {
      this.#hasNewPlayer = true;
      if (!(this.#state && ownSeat(this.#state))) reload();
    });
    repeatOnTime(() => betweenTaps(() => this.#tick()), TICK_MS);
  }

  /** @param {State} state */
  #onState(state) {
    // After a sign-in in another tab, the page asks whether the guest who had the seat is the same person.
    if (state.phase === "expired" || (this.#hasNewPlayer && !ownSeat(state))) return reload();
    const isFirst = !this.#state;
    this.#state = Object.assign(state, this.#cupNews);
    this.#result = this.#kind.resultToShow(state, this.#result);
    // An account needs no nickname, so it sits down at once.
    const maySit = state.you && !state.you.obstacle && document.body.dataset.player;
    if (isFirst && maySit && this.#kind.seatsAccounts && ownSeat(state)?.kind !== "account")
      this.#socket.send({ type: "join" });
    this.#player.follow(state);
    this.#draw();
  }

  /** @param {State} state @returns {View} */
  #viewOf(state) {
    if (this.#hall.asksForNickname(state)) return "nickname";
    if (this.#player.isCelebrating) return "table";
    if (!isRunning(state) || !this.#kind.showsRound(state, this.#result))
      return this.#result ? "podium" : "lobby";
    if (state.phase === "countdown") return "table";
    return this.#player.isIn(state) && !this.#watcher.isWanted(state) ? "table" : "watch";
  }

  /** A heat needs the cup's message as well as the room's. @param {State | null} state @returns {state is State} */
  #isKnown(state) {
    return Boolean(state && (state.cup || !this.#cup));
  }

  #draw() {
    const state = this.#state;
    if (!this.#isKnown(state)) return;
    const standings = this.#progress?.round === state.round?.id ? (this.#progress?.racers ?? []) : [];
    const view = this.#viewOf(state);
    const isNewView = view !== this.#root.dataset.view;
    const wasConnecting = this.#root.dataset.view === "connecting";
    setAttribute(this.#root, "data-view", view);
    const result = view === "podium" ? this.#result : null;
    const outcome = result && this.#kind.outcome(result);
    this.#hall.show(state, view, outcome);
    this.#player.show(state, standings, view === "table");
    this.#watcher.show(state, standings, view === "watch");
    this.#rivals.show(state, standings, view === "watch" ? this.#watcher.seat : null);
    this.#tools.show(state);
    this.#cup?.show(state);
    if (result && outcome) showResults(result, outcome);
    if (isNewView && !wasConnecting) this.#arrive(view);
    const showsRound = view === "table" || view === "watch";
    keepAwake(showsRound || this.#kind.expectsCards(state));
    const news =
      state.round && isRunning(state) && showsRound ? newsOf(state.round, state.phase === "racing") : "";
    setText(part("speech"), news);
    document.title = news ? `${news} · ${siteName()}` : this.#title;
    this.#tick();
  }

  /**
   * Scrolls to the top and focuses a new view, since the focused control has usually gone with the last one.
   * @param {View} view
   */
  #arrive(view) {
    // Only the table can fill the screen, and it is about to be hidden.
    if (view !== "table" && document.fullscreenElement) document.exitFullscreen();
    scrollTo(0, 0);
    if (view === "watch") return;
    /** @type {HTMLElement | null} */ (document.activeElement)?.blur();
    if (view === "table") this.#player.table.focus();
    else this.#hall.focus(view);
  }

  #tick() {
    if (!this.#isKnown(this.#state)) return;
    for (const each of [this.#hall, this.#player, this.#watcher, this.#cup])
      each?.tick(this.#state, this.#socket.now());
  }
}

/** @param {Round} round @param {boolean} hasStarted */
function newsOf({ number, of: total }, hasStarted) {
  if (total === 1) return hasStarted ? gettext("The race is on") : gettext("The race is starting");
  return hasStarted
    ? gettext("Round %(number)s of %(total)s is on", { number, total })
    : gettext("Round %(number)s of %(total)s is starting", { number, total });
}
