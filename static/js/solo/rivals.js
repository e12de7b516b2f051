// Who is racing now: live rivals, the player, and in a quiet hour recordings of earlier runs.

import { miniPyramid, showLeft } from "../board/mini.js";
import { find, make, setAttribute, setText } from "../dom.js";
import { formatTime } from "../format.js";
import { GlidingList } from "../gliding-list.js";
import { PYRAMID_SIZE } from "../rules.js";
import { betweenTaps } from "../taps.js";

/** @import { Session } from "../session.js" */
/** @import { Standings } from "../standings.js" */
/** @typedef {{name: string, kind: keyof typeof GHOST_NOTES, time_ms: number, progress: [number, number][]}} Ghost */
/** @typedef {{key: string, kind: "rival" | "you" | "ghost", name: string, left: number, place?: number | null, note?: string, timeMs: number}} Runner */

const ROWS = 6;
const REDRAW_MS = 250;
const GHOST_NOTES = { leader: "leader", median: "median", you: "your best", followed: "followed" };

export class Rivals {
  #root;
  #session;
  #player;
  /** @type {Standings | null} */ #standings = null;
  /** @type {Ghost[]} */ #ghosts = [];
  #list;

  /** @param {HTMLElement} root @param {Session} session @param {string} date @param {string} [player] */
  constructor(root, session, date, player) {
    this.#root = root;
    this.#list = new GlidingList(find(root, "[data-rivals]"), newRow);
    this.#session = session;
    this.#player = player;
    // On a timer, which the recordings need anyway, so that no move waits for this list.
    setInterval(betweenTaps, REDRAW_MS, () => this.#draw());
    this.#fetchGhosts(date);
    session.on("ended", () => this.#fetchGhosts(date));
  }

  /** @param {Standings} standings */
  show(standings) {
    this.#standings = standings;
    this.#draw();
  }

  /** @param {string} date */
  async #fetchGhosts(date) {
    const response = await fetch(`/api/v1/daily/${date}/ghosts`).catch(() => null);
    if (response?.ok) this.#ghosts = (await response.json()).ghosts;
  }

  /** @param {Standings} standings @returns {Runner[]} */
  #runners({ live, you }) {
    const { game, result, elapsedMs } = this.#session;
    const racing = game && result?.status !== "lost";
    /** @type {Runner[]} */
    const rivals = live
      .map(({ name, left, elapsed_ms: timeMs }, index) => ({
        key: `live ${name}`,
        kind: /** @type {const} */ ("rival"),
        name,
        left,
        timeMs,
        place: index + 1,
      }))
      .filter(({ name }) => !racing || name !== this.#player)
      .slice(0, racing ? ROWS - 1 : ROWS);
    /** @type {Runner[]} */
    const ghosts = this.#ghosts.slice(0, Math.max(0, ROWS - 1 - rivals.length)).map((ghost) => ({
      key: `ghost ${ghost.kind} ${ghost.name}`,
      kind: "ghost",
      name: ghost.name,
      left: ghost.progress.findLast(([at]) => at <= elapsedMs)?.[1] ?? PYRAMID_SIZE,
      note: `Recording · ${GHOST_NOTES[ghost.kind]}`,
      timeMs: ghost.time_ms,
    }));
    /** @type {Runner[]} */
    const own = racing
      ? [
          {
            key: "you",
            kind: "you",
            name: "You",
            left: game.position.left,
            timeMs: elapsedMs,
            place: you?.place,
          },
        ]
      : [];
    /** Level on cards, the server's order holds. @param {Runner} runner */
    const order = ({ place }) => place ?? Number.MAX_SAFE_INTEGER;
    return [...rivals, ...own, ...ghosts].sort(
      (a, b) => a.left - b.left || (a.left ? order(a) - order(b) : a.timeMs - b.timeMs),
    );
  }

  #draw() {
    if (!this.#standings) return;
    // The server does not count guests, but this one can see that they are racing.
    const racing = this.#standings.racing + Number(!this.#player && this.#session.playable);
    const field = `${racing.toLocaleString("en")} racing · ${this.#standings.cleared.toLocaleString("en")} cleared`;
    setText(find(this.#root, "[data-field]"), field);
    const runners = this.#runners(this.#standings);
    setAttribute(
      find(this.#root, "[data-rivals-empty]"),
      "hidden",
      runners.some(({ kind }) => kind !== "you"),
    );
    this.#list.show(runners);
  }
}

/** @param {Runner} runner @returns {import("../gliding-list.js").Row<Runner>} */
function newRow({ kind, name, note }) {
  const [place, figure, thumbnail] = [make("span", "race-place"), make("span", "race-figure"), miniPyramid()];
  thumbnail.ariaHidden = "true";
  const who = make("span", "race-name", make("bdi", "", name), note ? make("small", "", note) : "");
  const element = make("li", "", place, thumbnail, who, figure);
  element.dataset.kind = kind;
  return {
    element,
    show(runner) {
      setText(place, runner.place?.toLocaleString("en") ?? "");
      showLeft(thumbnail, runner.left);
      setText(figure, runner.left ? `${runner.left} left` : formatTime(runner.timeMs));
    },
  };
}
