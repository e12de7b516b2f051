// The board and the controls that move it through a game.

import { Board } from "../board/board.js";
import { find, setAttribute, setText } from "../dom.js";
import { formatTime } from "../format.js";
import { gettext, pgettext, withElements } from "../language.js";
import { playOnLink } from "../links.js";
import { Playback } from "../playback.js";
import { cardsOf } from "../rules.js";
import { loadOptions } from "../storage.js";
import { asCards, inWords } from "./moves.js";
import { drawTimeline, verdictName } from "./timeline.js";

/** @import { Step } from "./story.js" */

const VERDICTS = { winnable: gettext("Can be won"), lost: gettext("Cannot be won"), unknown: "" };

export class Viewer {
  #root;
  #board;
  #scrubber;
  #deal = 0;
  /** @type {Step[]} */ #steps = [];
  #playback = new Playback();
  #hasTimes = false;
  /** The pending animation frame, or 0 while paused. */ #frame = 0;
  /** Whether the viewer has moved through the game by themselves. */ isMoved = false;

  /** @param {HTMLElement} root */
  constructor(root) {
    this.#root = root;
    this.#scrubber = /** @type {HTMLInputElement} */ (find(root, "[data-scrubber]"));
    this.#board = new Board(find(root, "[data-board]"), {
      label: gettext("The board at this move"),
      look: loadOptions(),
    });
    this.#board.show(null);
    this.#listen();
  }

  /**
   * Opens a game in the viewer. It may be called again with the same game, once its verdicts are known.
   * @param {number} deal @param {Step[]} steps @param {number[] | null} times @param {number} index Where to begin.
   */
  open(deal, steps, times, index) {
    if (!this.#steps.length)
      this.#playback.add(
        steps.slice(1).map(({ last = "" }, index) => [last, times?.[index] ?? (index + 1) * 1000]),
      );
    [this.#deal, this.#hasTimes] = [deal, Boolean(times)];
    this.#steps = steps;
    Object.assign(this.#scrubber, { max: steps.length - 1, disabled: false });
    drawTimeline(find(this.#root, "[data-chart]"), steps);
    if (!this.isMoved) this.#playback.seek(index);
    this.#show(false);
  }

  #pause() {
    cancelAnimationFrame(this.#frame);
    [this.#frame, this.isMoved] = [0, true];
  }

  /** @param {number} index */
  #goTo(index) {
    this.#pause();
    this.#playback.seek(index);
    this.#show();
  }

  #togglePlay() {
    const wasPlaying = this.#frame;
    if (this.#playback.isAtEnd) this.#goTo(0);
    else this.#pause();
    if (!wasPlaying) this.#playOn(performance.now());
    this.#showClock();
  }

  /** @param {number} since */
  #playOn(since) {
    this.#frame = requestAnimationFrame((now) => {
      const [playback, { step }] = [this.#playback, this.#playback];
      const speed = /** @type {HTMLSelectElement} */ (find(this.#root, "[data-speed]")).value;
      // A hidden tab gets no frames, and should not come back to the end of the game.
      playback.advance(Math.min(Math.max(0, now - since), 250) * Number(speed));
      if (playback.isAtEnd) this.#frame = 0;
      else this.#playOn(now);
      if (playback.step === step) this.#showClock();
      else this.#show();
    });
  }

  #showClock() {
    setText(find(this.#root, "[data-clock]"), this.#hasTimes ? formatTime(this.#playback.ms) : "");
    setText(
      find(this.#root, "[data-play]"),
      this.#frame ? pgettext("a replay, a button", "Pause") : pgettext("a replay, a button", "Play"),
    );
    // A screen reader hears each step that its user takes, but not a whole game going by.
    setAttribute(find(this.#root, "[data-caption]"), "aria-live", this.#frame ? "off" : "polite");
  }

  #listen() {
    const scrubber = this.#scrubber;
    scrubber.addEventListener("input", () => this.#goTo(scrubber.valueAsNumber));
    find(this.#root, "[data-play]").addEventListener("click", () => this.#togglePlay());
    this.#root.addEventListener("click", (event) => {
      const { step, goTo } = /** @type {Element} */ (event.target).closest("button")?.dataset ?? {};
      if (step) this.#goTo(scrubber.valueAsNumber + Number(step));
      if (!goTo) return;
      this.#goTo(Number(goTo));
      find(this.#root, ".review-table").scrollIntoView({ block: "nearest" });
    });
    document.addEventListener("keydown", (event) => {
      const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
      const isTaken = event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
      if (!by || isTaken || /** @type {Element} */ (event.target).closest("input, select")) return;
      this.#goTo(scrubber.valueAsNumber + by);
    });
    document.addEventListener("keydown", (event) => {
      if (event.key !== " " || /** @type {Element} */ (event.target).closest("button, select, dialog"))
        return;
      event.preventDefault();
      this.#togglePlay();
    });
  }

  #show(animate = true) {
    const index = this.#playback.step;
    const step = this.#steps[index];
    if (!step) return;
    const root = this.#root;
    this.#board.show(step.position, { animate });
    if (step.better || step.why) {
      const played = step.better && step.played;
      this.#board.mark({ reason: step.why?.cards, played, better: step.better });
    } else if (step.played && cardsOf(step.played).length) this.#board.mark({ next: step.played });
    this.#showClock();
    if (!step.position.left) this.#board.celebrate();

    this.#scrubber.valueAsNumber = index;
    this.#caption(step);

    for (const button of root.querySelectorAll("button")) {
      const { step: by, goTo } = button.dataset;
      if (by) button.ariaDisabled = String(!this.#steps[index + Number(by)]);
      if (goTo) setAttribute(button, "aria-current", Number(goTo) === index && "step");
    }
    const playOn = find(root, "[data-play-on]");
    const address = playOnLink(this.#deal, step.position.passes, step.line);
    setAttribute(playOn, "href", step.position.left > 0 && address);
    Object.assign(playOn, { role: "link", ariaDisabled: String(!step.position.left) });
  }

  /** @param {Step} step */
  #caption(step) {
    const { index, last, line, better, position, winnable } = step;
    const outlook = position.left
      ? VERDICTS[verdictName(winnable)]
      : pgettext("the pyramid, at the end of a replay", "Cleared");
    const label = labelOf(step);
    const [move, from] = [line[line.length - 1], this.#steps[index - 1]?.position];
    const showsMove = !better && last && last !== "undo";
    const said = showsMove
      ? withElements(gettext("Move %(number)s: %(move)s", { number: line.length }), {
          move: asCards(move, from),
        })
      : [label];

    const caption = find(this.#root, "[data-caption]");
    caption.dataset.verdict = verdictName(winnable);
    find(caption, ".review-said").replaceChildren(...said);
    setText(find(caption, "strong"), outlook);
    this.#scrubber.ariaValueText = [label, showsMove && inWords(move, from), outlook]
      .filter(Boolean)
      .join(", ");
  }
}

/** @param {Step} step */
function labelOf({ last, line, better }) {
  if (better) return gettext("Before move %(number)s", { number: line.length + 1 });
  if (!last) return pgettext("a replay, before its first move", "The deal");
  return last === "undo"
    ? gettext("Move %(number)s undone", { number: line.length + 1 })
    : gettext("Move %(number)s", { number: line.length });
}
