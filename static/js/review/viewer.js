// The board and the controls that move it through a game.

import { Board } from "../board/board.js";
import { find, setAttribute, setText } from "../dom.js";
import { playOnLink } from "../links.js";
import { asCards, inWords } from "./moves.js";
import { drawTimeline, verdictName } from "./timeline.js";

/** @import { Step } from "./story.js" */

const VERDICTS = { winnable: "Can be won", lost: "Cannot be won", unknown: "Not known" };

export class Viewer {
  #root;
  #board;
  #scrubber;
  #deal = 0;
  /** @type {Step[]} */ #steps = [];

  /** @param {HTMLElement} root */
  constructor(root) {
    this.#root = root;
    this.#scrubber = /** @type {HTMLInputElement} */ (find(root, "[data-scrubber]"));
    this.#board = new Board(find(root, "[data-board]"), { label: "The board at this move" });
    this.#board.show(null);
  }

  /** @param {number} deal @param {Step[]} steps @param {number} index Where to begin. */
  open(deal, steps, index) {
    this.#deal = deal;
    this.#steps = steps;
    Object.assign(this.#scrubber, { max: steps.length - 1, disabled: false });
    drawTimeline(find(this.#root, "[data-chart]"), steps);
    this.#show(index, false);
    this.#listen();
  }

  #listen() {
    const scrubber = this.#scrubber;
    scrubber.addEventListener("input", () => this.#show(scrubber.valueAsNumber));
    this.#root.addEventListener("click", (event) => {
      const { step, goTo } = /** @type {Element} */ (event.target).closest("button")?.dataset ?? {};
      if (step) this.#show(scrubber.valueAsNumber + Number(step));
      if (!goTo) return;
      this.#show(Number(goTo));
      find(this.#root, ".review-table").scrollIntoView({ block: "nearest" });
    });
    document.addEventListener("keydown", (event) => {
      const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
      const isTaken = event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
      if (!by || isTaken || /** @type {Element} */ (event.target).closest("input, select")) return;
      this.#show(scrubber.valueAsNumber + by);
    });
  }

  /** @param {number} index */
  #show(index, animate = true) {
    const step = this.#steps[index];
    if (!step) return;
    const root = this.#root;
    this.#board.show(step.position, { animate });
    if (step.better) this.#board.mark({ played: step.played, better: step.better });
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
  #caption({ index, last, line, better, position, winnable }) {
    const [move, from] = [line[line.length - 1], this.#steps[index - 1]?.position];
    let [label, words] = [last ? `Move ${line.length + 1} undone` : "The deal", ""];
    if (better) label = `Before move ${line.length + 1}`;
    else if (last && last !== "undo") [label, words] = [`Move ${line.length}`, inWords(move, from)];
    const outlook = position.left ? VERDICTS[verdictName(winnable)] : "Cleared";

    const caption = find(this.#root, "[data-caption]");
    caption.dataset.verdict = verdictName(winnable);
    find(caption, ".review-said").replaceChildren(...(words ? [`${label}: `, asCards(move, from)] : [label]));
    setText(find(caption, "strong"), outlook);
    this.#scrubber.ariaValueText = [label, words, outlook].filter(Boolean).join(", ");
  }
}
