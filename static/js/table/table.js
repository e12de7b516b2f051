// The board with everything around it: clock, counters, controls, notices and covers. Its markup is game/table.html.

import { Board } from "../board/board.js";
import { cardName } from "../board/words.js";
import { find, setAttribute, setText } from "../dom.js";
import { formatClock, prepareFormatters } from "../format.js";
import { gettext } from "../language.js";
import { IllegalMove, PYRAMID_SIZE } from "../rules.js";
import { loadOptions } from "../storage.js";
import { betweenTaps } from "../taps.js";
import { ask, openDialog, wireDialogs, wireOptions } from "./dialogs.js";
import { keepInView } from "./in-view.js";
import { listenToKeys } from "./keys.js";
import { Notices } from "./notices.js";
import { playSound } from "./sound.js";
import { describeMove, describePosition } from "./speech.js";
import { describeStuck } from "./stuck.js";

/** @import { Marks } from "../board/targets.js" */
/** @import { Game, Move, Position } from "../rules.js" */
/** @import { Session } from "../session/session.js" */
/** @import { Notice, Offer } from "./notices.js" */
/**
 * @typedef {object} TableSettings
 * @property {Record<string, (byKey: boolean) => void>} [actions] By `data-action`. H, N and P run `hint`, `new` and `pause`.
 * @property {() => Offer[]} [stuckOffers] What the stuck notice offers, the main one first. Without any, it offers Undo.
 * @property {(game: Game) => {notice: Notice | null, marks: Marks}} [advice] What to say and mark in a position.
 * @property {() => boolean} [canPause]
 */

const TICK_MS = 200;
// An ack is normally quicker than this, and a warning that flickered with every move would mean nothing.
const UNSAVED_GRACE_MS = 1500;

export class Table {
  #root;
  #session;
  #actions;
  #stuckOffers;
  #advice;
  #canPause;
  #tools;
  #options = loadOptions();
  #savedAt = 0;
  #unsaved = 0;
  /** @type {string | null} */ #cover = null;

  /** @param {HTMLElement} root @param {Session} session @param {TableSettings} settings */
  constructor(root, session, { actions = {}, stuckOffers = () => [], advice, canPause = () => false } = {}) {
    this.#canPause = canPause;
    this.#advice = advice;
    this.#root = root;
    this.#tools = [...root.querySelectorAll(":is(.table-tools, .table-rare) > [data-action]")];
    this.#session = session;
    this.#stuckOffers = stuckOffers;
    this.notices = new Notices(this.#part("notice"), () => this.focus());
    this.board = new Board(this.#part("board"), {
      onMove: (move) => this.play(move),
      onSelect: () => this.#sound("select"),
      onRefuse: (reason) => this.#refuse(reason),
      onChoice: (card) =>
        this.notices.say(gettext("The %(card)s. Press its key again for another.", { card: cardName(card) })),
    });
    /** @type {Record<string, (byKey: boolean) => void>} */
    const own = {
      undo: () => this.play("undo"),
      redo: () => this.play("redo"),
      "undo-pair": () => this.#undoToPair(),
      turn: () => {
        this.board.takeChoice();
        this.play("turn");
      },
      escape: () => this.#escape(),
      options: () => openDialog(root, "options"),
      keys: () => openDialog(root, "keys"),
      fullscreen: () => this.#toggleFullScreen(),
      "play-here": () => session.reclaim(),
    };
    this.#actions = { ...own, ...actions };
    this.#listenToPlayer();
    this.#listenToSession();
    keepInView(root, session);
    setInterval(betweenTaps, TICK_MS, () => this.#tick());
    this.#update();
  }

  /** Lays one `data-cover` element over the board, or with null none. A new game lifts it. @param {string | null} name */
  cover(name) {
    this.#cover = name;
    this.#update();
  }

  /** @param {import("./dialogs.js").Question} question */
  ask(question) {
    return ask(this.#root, question);
  }

  /** Gives the focus to the cover or the board, unless the player is busy elsewhere or in another frame. */
  focus() {
    const active = document.activeElement;
    const isOurs =
      active === document.body || (this.#root.contains(active) && !active?.closest("dialog[open]"));
    if (!isOurs || !document.hasFocus()) return;
    /** @type {HTMLElement | null} */
    const cover = this.#root.querySelector("[data-cover]:not([hidden])");
    if (cover) cover.focus({ preventScroll: true });
    else this.board.focus();
  }

  /** @param {string} name */
  #part(name) {
    return find(this.#root, `[data-part="${name}"]`);
  }

  #listenToPlayer() {
    // A frame can offer a new tab instead, unless a sandbox has taken its origin and with it, as a rule, its tabs.
    const canOpenTabs = self !== top && origin !== "null";
    find(this.#root, '[data-action="fullscreen"]').hidden = !document.fullscreenEnabled && !canOpenTabs;
    setAttribute(document.documentElement, "data-no-tabs", origin === "null");
    wireDialogs(this.#root);
    wireOptions((options) => {
      this.#options = options;
      setAttribute(
        this.#root,
        "data-shows-strip",
        options.strip && this.#root.querySelector("[data-strip]") !== null,
      );
      this.board.setLook(options);
      Object.assign(this.#root.dataset, { back: options.back, felt: options.felt });
    });
    listenToKeys(
      this.#part("board"),
      () => this.#options.letterKeys,
      (action) => this.#act(action, true),
    );
    this.#root.addEventListener("click", (event) => {
      const control = /** @type {Element} */ (event.target).closest("[data-action]");
      if (!(control instanceof HTMLElement)) return;
      // After a click on Undo, Space should turn the stock and not undo again.
      if (event.detail && control.closest(".table-tools, .table-bar")) this.focus();
      this.#act(String(control.dataset.action));
    });
    // A page that comes back from the history cache has missed whatever was played since.
    addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
  }

  #listenToSession() {
    const session = this.#session;
    session.on("change", () => betweenTaps(() => this.#update()));
    session.on("game", () => {
      prepareFormatters();
      this.#cover = session.isPaused ? "paused" : null;
      this.notices.giveBackRoom();
      if (session.isPaused) return this.#hideCards();
      const position = this.#show();
      if (position.left) this.#speak(() => describePosition(position));
    });
    session.on("move", (/** @type {Move} */ move, /** @type {Position} */ before) => {
      // The winning move stops the server's clock, so it cannot wait to be painted.
      if (session.game?.position.pyramid) betweenTaps(() => session.commit());
      else session.commit();
      const after = this.#show();
      this.#speak(() => describeMove(move, before, after));
      const removed = after.left + after.talon.length < before.left + before.talon.length;
      this.#sound(!after.left ? "win" : removed ? "remove" : "turn");
    });
    session.on("ended", () => {
      this.notices.stand(null);
      this.notices.giveBackRoom();
    });
    for (const type of ["refused", "delayed"]) session.on(type, ({ message }) => this.notices.say(message));
  }

  /** @param {string} action */
  #act(action, byKey = false) {
    if (action.startsWith("rank ")) {
      const mayPlay = this.#session.playable && !this.#root.hasAttribute("data-covered");
      if (mayPlay) this.board.pressRank(Number(action.slice("rank ".length)));
      return mayPlay;
    }
    const button = this.#root.querySelector(`.table-tools [data-action="${action}"]`);
    const isOff = button?.ariaDisabled === "true" && !(action === "restart" && this.#session.result);
    const unavailable = action === "turn" ? !this.#session.playable : isOff;
    if (unavailable || !(action in this.#actions)) return false;
    this.#actions[action](byKey);
    return true;
  }

  /** Makes a move as the player would. @param {Move} move */
  play(move) {
    try {
      this.#session.play(move);
    } catch (error) {
      if (!(error instanceof IllegalMove)) throw error;
      this.#refuse(error.message);
    }
  }

  /** Takes back every turn of the stock since the last removal, or else that removal. */
  #undoToPair() {
    const lastMove = () => (this.#session.playable ? this.#session.game?.line.at(-1) : undefined);
    if (lastMove() && lastMove() !== "turn") return this.play("undo");
    while (lastMove() === "turn") this.play("undo");
  }

  /** @param {string} reason */
  #refuse(reason) {
    // A game often sticks in a run of taps on the stock, and the next tap must not hide the ways out.
    if (this.#session.game?.position.status === "stuck") this.#speak(() => reason);
    else this.notices.say(reason);
    this.#sound("refuse");
  }

  /** @param {() => string} describe */
  #speak(describe) {
    betweenTaps(() => setText(this.#part("speech"), describe()));
  }

  /** @param {string} name */
  #sound(name) {
    if (this.#options.sound) playSound(name);
  }

  #show() {
    const position = /** @type {Position} */ (this.#session.game?.position);
    this.board.show(position);
    if (!position.left) this.board.celebrate();
    this.advise();
    return position;
  }

  /** Shows the advice for the position on the table, or else what is stuck there. */
  advise() {
    const { game } = this.#session;
    if (!game) return;
    const { notice = null, marks = {} } = this.#advice?.(game) ?? {};
    if (Object.keys(marks).length) this.board.mark(marks);
    if (game.position.status !== "stuck") return this.notices.stand(notice);
    const undo = game.canUndo ? [{ label: gettext("Undo"), run: () => this.play("undo") }] : [];
    const ways = this.#stuckOffers();
    const offers = ways.length ? ways : undo;
    this.notices.stand({ text: describeStuck(game.position), offers, takesRoom: true });
  }

  #hideCards() {
    this.board.show(null, { animate: false });
    this.notices.stand(null);
    this.#speak(() => gettext("Paused."));
  }

  #escape() {
    if (this.board.deselect()) return;
    if (document.fullscreenElement) document.exitFullscreen();
    else this.notices.dismiss();
  }

  #toggleFullScreen() {
    if (document.fullscreenElement) document.exitFullscreen();
    else if (document.fullscreenEnabled) this.#root.requestFullscreen().catch(() => this.#offerRoom());
    else this.#offerRoom();
  }

  #offerRoom() {
    const offers =
      self === top || origin === "null"
        ? []
        : [{ label: gettext("Open in a new tab"), href: location.href, newTab: true }];
    this.notices.say(gettext("Full screen isn’t allowed here."), offers);
  }

  #update() {
    const { game, playable, takenOver, isPaused } = this.#session;
    const position = game?.position;
    const pass = this.#part("pass");
    setText(this.#part("left"), String(position?.left ?? PYRAMID_SIZE));
    setText(pass, `${position?.passNumber ?? 1}/${position?.passes ?? pass.dataset.passes}`);
    const enabled = {
      undo: playable && game?.canUndo,
      "undo-pair": playable && game?.canUndo,
      redo: playable && game?.canRedo,
      hint: playable,
      pause: (playable || (isPaused && !takenOver)) && this.#canPause(),
      restart: playable,
      "give-up": playable,
    };
    for (const [action, on] of Object.entries(enabled)) {
      // A disabled button would drop the focus of a player who has just undone their first move.
      for (const button of this.#tools.filter((tool) => tool.getAttribute("data-action") === action))
        setAttribute(button, "aria-disabled", on ? null : "true");
    }
    this.#updateCover(takenOver ? "elsewhere" : this.#cover);
    this.#tick();
  }

  /** @param {string | null} name */
  #updateCover(name) {
    if (name === this.#root.getAttribute("data-covered")) return;
    // The last pair takes its control away with it, which leaves the focus on the body.
    const active = document.activeElement;
    const hadFocus = this.#root.contains(active) || (active === document.body && this.#session.game);
    setAttribute(this.#root, "data-covered", name);
    for (const cover of this.#root.querySelectorAll("[data-cover]")) {
      setAttribute(cover, "hidden", cover.getAttribute("data-cover") !== name);
    }
    this.#part("board").inert = name !== null;
    if (name === "elsewhere") this.notices.stand(null);
    if (hadFocus) this.focus();
  }

  #tick() {
    const { attempt, elapsedMs, socket, unsaved } = this.#session;
    const [clock, time] = [this.#part("clock"), formatClock(attempt ? elapsedMs : 0)];
    setText(clock, time);
    clock.style.setProperty("--length", String(time.length));
    if (!this.#unsaved || unsaved < this.#unsaved) this.#savedAt = performance.now();
    this.#unsaved = unsaved;
    const offline = socket.state === "offline";
    const late = unsaved > 0 && (offline || performance.now() - this.#savedAt > UNSAVED_GRACE_MS);
    const warnings = [offline && gettext("Offline"), late && gettext("Not saved yet")];
    setText(this.#part("link"), warnings.filter(Boolean).join(" · "));
  }
}
