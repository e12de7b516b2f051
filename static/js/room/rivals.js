// The live order of a round, with a small pyramid for each racer.

import { formatTime } from "../format.js";
import { ngettext, pgettext } from "../language.js";
import { showRacers } from "../racers.js";
import { PYRAMID_SIZE } from "../rules.js";
import { ownRacer } from "./model.js";
import { part } from "./parts.js";

/** @import { Racer, Standing, State } from "./model.js" */

export class Rivals {
  #onPick;

  /** @param {(seat: number) => void} onPick */
  constructor(onPick) {
    this.#onPick = onPick;
  }

  /** @param {State} state @param {Standing[]} standings @param {number | null} watched */
  show(state, standings, watched) {
    const mayWatch = state.phase === "racing" && ownRacer(state)?.status !== "playing";
    const live = new Map(standings.map(([seat, place, left], order) => [seat, { place, left, order }]));
    /** @param {Racer} racer */
    const standingOf = ({ seat }) => live.get(seat) ?? { place: 1, left: PYRAMID_SIZE, order: live.size };
    const away = new Set(state.seats.filter(({ status }) => status === "away").map(({ id }) => id));
    const racers = state.racers.toSorted((a, b) => standingOf(a).order - standingOf(b).order);
    const rows = racers.map((racer) => {
      const { place, left } = standingOf(racer);
      const status = racer.kind === "ghost" && left ? "playing" : racer.status;
      return {
        ...racer,
        key: String(racer.seat),
        status,
        left,
        place: state.phase === "countdown" || !place ? "" : String(place),
        figure:
          status === "won"
            ? formatTime(racer.time_ms ?? 0)
            : progressOf(left, status === "lost", away.has(racer.seat)),
        isOwn: racer.seat === state.you?.seat,
        isPicked: mayWatch && racer.kind !== "ghost" ? racer.seat === watched : undefined,
      };
    });
    showRacers(part("rivals"), rows, ({ seat }) => this.#onPick(seat));
  }
}

/** @param {number} left @param {boolean} isOut @param {boolean} isAway */
function progressOf(left, isOut, isAway) {
  // Translators: How many cards are left in a racer's pyramid. There is little room.
  const cards = ngettext("%(count)s left", "%(count)s left", left);
  if (isOut) return `${cards} · ${pgettext("label beside a racer's name", "out")}`;
  return isAway ? `${cards} · ${pgettext("label beside a racer's name", "away")}` : cards;
}
