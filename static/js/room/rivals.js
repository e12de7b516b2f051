// The live order of a round, with a small pyramid for each racer.

import { miniPyramid, showLeft } from "../board/mini.js";
import { make, setAttribute, setText } from "../dom.js";
import { formatTime } from "../format.js";
import { ownRacer } from "./model.js";
import { nameOf, part } from "./parts.js";

/** @import { Racer, Standing, State } from "./model.js" */

const OVERTAKE_MS = 300;
const stillness = matchMedia("(prefers-reduced-motion: reduce)");

export class Rivals {
  #list = part("rivals");
  #onPick;
  /** @type {Map<string, ReturnType<typeof newRow>>} */ #rows = new Map();

  /** @param {(seat: number) => void} onPick */
  constructor(onPick) {
    this.#onPick = onPick;
  }

  /** @param {State} state @param {Standing[]} standings @param {number | null} watched */
  show(state, standings, watched) {
    const mayWatch = state.phase === "racing" && ownRacer(state)?.status !== "playing";
    const live = new Map(standings.map(([seat, place, left], order) => [seat, { place, left, order }]));
    /** @param {Racer} racer */
    const standingOf = ({ seat }) => live.get(seat) ?? { place: 1, left: 28, order: live.size };
    const away = new Set(state.seats.filter(({ status }) => status === "away").map(({ id }) => id));
    const rows = new Map();
    for (const racer of [...state.racers].sort((a, b) => standingOf(a).order - standingOf(b).order)) {
      const key = `${racer.seat} ${racer.kind} ${racer.name}`;
      const row = this.#rows.get(key) ?? newRow(racer, () => this.#onPick(racer.seat));
      const { place, left } = standingOf(racer);
      const status = racer.kind === "ghost" && left ? "playing" : racer.status;
      const remark = status === "lost" ? " · out" : away.has(racer.seat) ? " · away" : "";
      rows.set(key, row);
      setText(row.place, state.phase === "countdown" ? "" : String(place));
      showLeft(row.pyramid, left);
      setText(row.figure, status === "won" ? formatTime(racer.time_ms ?? 0) : `${left} left${remark}`);
      setAttribute(row.item, "data-status", status);
      setAttribute(row.item, "aria-current", racer.seat === state.you?.seat && "true");
      row.button.disabled = !mayWatch || racer.kind === "ghost";
      setAttribute(row.button, "aria-pressed", row.button.disabled ? null : String(racer.seat === watched));
    }
    this.#rows = rows;
    this.#arrange([...rows.values()].map(({ item }) => item));
  }

  /** Rows slide from where they were, so that the eye can follow an overtaking. @param {HTMLElement[]} items */
  #arrange(items) {
    const { children } = this.#list;
    if (items.length === children.length && items.every((item, index) => item === children[index])) return;
    const focused = items.find((item) => item.contains(document.activeElement));
    const before = items.map((item) => (item.isConnected ? [item.offsetLeft, item.offsetTop] : null));
    this.#list.replaceChildren(...items);
    focused?.querySelector("button")?.focus({ preventScroll: true });
    if (stillness.matches) return;
    const shifts = before.map(
      (was, index) => was && [was[0] - items[index].offsetLeft, was[1] - items[index].offsetTop],
    );
    for (const [index, shift] of shifts.entries()) {
      if (!shift?.some(Boolean)) continue;
      items[index].animate(
        { translate: [`${shift[0]}px ${shift[1]}px`, "0 0"] },
        { duration: OVERTAKE_MS, easing: "ease-out" },
      );
    }
  }
}

/** @param {Racer} racer @param {() => void} onPick */
function newRow(racer, onPick) {
  const [place, figure, pyramid] = [make("span", "room-place"), make("span", "room-note"), miniPyramid()];
  pyramid.ariaHidden = "true";
  const button = Object.assign(make("button", "", place, pyramid, nameOf(racer), figure), {
    type: "button",
    onclick: onPick,
  });
  const item = make("li", "", button);
  item.dataset.kind = racer.kind;
  return { item, button, place, figure, pyramid };
}
