// The boards of the game that is on: one racer's in full, and those of two rivals beside it.

import { Board } from "../board/board.js";
import { find, make } from "../dom.js";
import { cardsLeft, formatResult, formatTime } from "../format.js";
import { gettext, withElements } from "../language.js";
import { showPodium } from "../podium.js";
import { nameOf } from "../racers.js";
import { loadOptions } from "../storage.js";
import { worthWatching } from "./recording.js";

/** @import { RecordingNews, Standing } from "./recording.js" */

// The picture stays with one racer at least this long, however often the lead changes.
const STEADY_MS = 3000;
const NEWS_KEPT = 3;

/** @param {Standing} run */
const figureOf = ({ left, timeMs }) => formatResult(left, timeMs);

export class Boards {
  #root;
  #screens;
  #zeroAt = 0;
  #cutAt = 0;
  /** @type {number | undefined} */ #featured;
  /** @type {number | undefined} */ #leader;
  /** @type {Set<number>} */ #finished = new Set();

  /** @param {HTMLElement} root */
  constructor(root) {
    this.#root = root;
    this.#screens = [...root.querySelectorAll("[data-screen]")].map((element) => ({
      element,
      board: new Board(find(element, "div"), { label: gettext("A racer’s board"), look: loadOptions() }),
      /** @type {Standing | undefined} */ shown: undefined,
    }));
  }

  /** @param {RecordingNews} news @param {Standing[]} standings @param {number | null} picked @param {number} now */
  draw(news, standings, picked, now) {
    if (news.zero_at !== this.#zeroAt) {
      [this.#zeroAt, this.#leader, this.#cutAt] = [news.zero_at, undefined, 0];
      this.#finished = new Set(standings.filter(({ left }) => !left).map(({ id }) => id));
      for (const screen of this.#screens) {
        screen.shown = undefined;
        screen.board.show(null, { animate: false });
      }
      find(this.#root, "[data-news]").replaceChildren();
    }
    this.#tellNews(standings);
    const byClaim = worthWatching(standings, picked);
    const [wanted] = byClaim;
    const isKept =
      !picked && now - this.#cutAt < STEADY_MS && standings.some(({ id }) => id === this.#featured);
    if (wanted && !isKept && wanted.id !== this.#featured) [this.#featured, this.#cutAt] = [wanted.id, now];

    const featured = standings.find(({ id }) => id === this.#featured);
    const others = byClaim.filter((run) => run !== featured);
    // The rivals keep one order, so that their boards do not swap places at each overtaking.
    const rivals = others.slice(0, this.#screens.length - 1).sort((a, b) => a.id - b.id);
    const shown = [featured, ...rivals];
    for (const index of this.#screens.keys()) this.#showOn(index, shown[index]);
    this.#showPodium(news.podium);
  }

  /** @param {number} index @param {Standing | undefined} run */
  #showOn(index, run) {
    const screen = this.#screens[index];
    const [before, caption] = [screen.shown, find(screen.element, "figcaption")];
    screen.shown = run;
    screen.element.toggleAttribute("hidden", !run);
    if (!run || (run.id === before?.id && run.position === before.position)) return;
    screen.board.show(run.position, { animate: !index && run.id === before?.id });
    if (!run.left && !index) screen.board.celebrate();
    caption.replaceChildren(nameOf(run), " ", make("b", "", figureOf(run)));
  }

  /** @param {Standing[]} standings */
  #tellNews(standings) {
    const [first, second] = standings;
    if (first?.place === 1 && second?.place !== 1 && first.id !== this.#leader) {
      if (this.#leader !== undefined) this.#tell(first, gettext("%(name)s takes the lead"));
      this.#leader = first.id;
    }
    for (const run of standings.filter(({ id, left }) => !left && !this.#finished.has(id))) {
      this.#finished.add(run.id);
      this.#tell(run, gettext("%(name)s clears it in %(time)s", { time: figureOf(run) }));
    }
  }

  /** @param {Standing} run @param {string} news A message with a place for the racer's name. */
  #tell(run, news) {
    const list = find(this.#root, "[data-news]");
    list.prepend(make("li", "", ...withElements(news, { name: nameOf(run) })));
    list.children[NEWS_KEPT]?.remove();
  }

  /** @param {RecordingNews["podium"]} podium */
  #showPodium(podium) {
    this.#root.toggleAttribute("data-over", podium.length > 0);
    const order = podium.map(([place, name, left, timeMs]) => ({
      place,
      name,
      figure: left ? cardsLeft(left) : formatTime(timeMs),
    }));
    showPodium(find(this.#root, ".podium"), order);
  }
}
