// The live order of a round, with a small pyramid for each racer.

import { miniPyramid, showLeft } from "../board/mini.js";
import { make, setAttribute, setText } from "../dom.js";
import { formatTime } from "../format.js";
import { GlidingList } from "../gliding-list.js";
import { ngettext, pgettext } from "../language.js";
import { ownRacer } from "./model.js";
import { nameOf, part } from "./parts.js";

/** @import { Racer, State } from "./model.js" */

/**
 * @typedef {object} Shown
 * @property {string} key
 * @property {string} place
 * @property {number} left
 * @property {string} figure
 * @property {boolean} own
 * @property {boolean | null} watched Null where this racer cannot be watched.
 * @typedef {Omit<Racer, "left" | "place"> & Shown} Rival
 */

export class Rivals {
  /** @type {GlidingList<Rival>} */ #list;

  /** @param {(seat: number) => void} onPick */
  constructor(onPick) {
    this.#list = new GlidingList(part("rivals"), (rival) => newRow(rival, () => onPick(rival.seat)));
  }

  /** @param {State} state @param {import("./model.js").Standing[]} standings @param {number | null} watched */
  show(state, standings, watched) {
    const mayWatch = state.phase === "racing" && ownRacer(state)?.status !== "playing";
    const live = new Map(standings.map(([seat, place, left], order) => [seat, { place, left, order }]));
    /** @param {Racer} racer */
    const standingOf = ({ seat }) => live.get(seat) ?? { place: 1, left: 28, order: live.size };
    const away = new Set(state.seats.filter(({ status }) => status === "away").map(({ id }) => id));
    const racers = state.racers.toSorted((a, b) => standingOf(a).order - standingOf(b).order);
    this.#list.show(
      racers.map((racer) => {
        const { place, left } = standingOf(racer);
        const status = racer.kind === "ghost" && left ? "playing" : racer.status;
        return {
          ...{ ...racer, status, left },
          key: `${racer.seat} ${racer.kind} ${racer.name}`,
          place: state.phase === "countdown" || !place ? "" : String(place),
          figure:
            status === "won"
              ? formatTime(racer.time_ms ?? 0)
              : progressOf(left, status === "lost", away.has(racer.seat)),
          own: racer.seat === state.you?.seat,
          watched: mayWatch && racer.kind !== "ghost" ? racer.seat === watched : null,
        };
      }),
    );
  }
}

/** @param {number} left @param {boolean} isOut @param {boolean} isAway */
function progressOf(left, isOut, isAway) {
  // Translators: How many cards are left in a racer's pyramid. There is little room.
  const cards = ngettext("%(count)s left", "%(count)s left", left);
  if (isOut) return `${cards} · ${pgettext("label beside a racer's name", "out")}`;
  return isAway ? `${cards} · ${pgettext("label beside a racer's name", "away")}` : cards;
}

/** @param {Rival} who @param {() => void} onclick @returns {import("../gliding-list.js").Row<Rival>} */
function newRow(who, onclick) {
  const [place, figure, pyramid] = [make("span", "room-place"), make("span", "room-note"), miniPyramid()];
  pyramid.ariaHidden = "true";
  const button = Object.assign(make("button", "", place, pyramid, nameOf(who), figure), {
    type: "button",
    onclick,
  });
  const element = make("li", "", button);
  element.dataset.kind = who.kind;
  return {
    element,
    show(rival) {
      setText(place, rival.place);
      showLeft(pyramid, rival.left);
      setText(figure, rival.figure);
      setAttribute(element, "data-status", rival.status);
      setAttribute(element, "aria-current", rival.own && "true");
      button.disabled = rival.watched === null;
      setAttribute(button, "aria-pressed", button.disabled ? null : String(rival.watched));
    },
  };
}
