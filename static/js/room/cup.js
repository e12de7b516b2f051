// What a heat's page adds to a room's: the cup's countdown, its standings, and the call back to a waiting tab.

import { make, setText, siteName } from "../dom.js";
import { formatClock, formatTime, placeOf } from "../format.js";
import { gettext, pgettext } from "../language.js";
import { cupTitle } from "../names.js";
import { share } from "../solo/share.js";
import { loadOptions } from "../storage.js";
import { playSound } from "../table/sound.js";
import { asPlaced, totalOf } from "./kinds/cup-outcome.js";
import { button, fill, part } from "./parts.js";
import { tableRow } from "./results.js";

/** @import { Cup, CupRow, State } from "./model.js" */

const CALLED_BACK_MS = 45_000;

export class CupPanel {
  #link;
  #hasCalled = false;
  /** @type {Cup | null} */ #cup = null;

  /** @param {string} link The cup's own page. */
  constructor(link) {
    this.#link = link;
    /** @type {HTMLInputElement} */ (part("call-back")).checked = loadOptions().sound;
    this.actions = { "share-cup": () => this.#share() };
  }

  /** @param {State} state */
  show({ cup }) {
    if (!cup) return;
    this.#cup = cup;
    const { you, standings, phase } = cup;
    const isOwn = (/** @type {CupRow} */ row) => row.name === you?.name && row.guest === you.guest;
    const rows = [...standings, ...(you?.rank && !standings.some(isOwn) ? [you] : [])];
    fill(part("cup-standings"), rows, (row) => {
      const who = { ...asPlaced(row), own: isOwn(row) };
      const moved = row.moved
        ? [make("span", "cup-moved", `${row.moved > 0 ? "▲" : "▼"} ${Math.abs(row.moved)}`)]
        : [];
      return tableRow(who, moved, formatTime(row.time_ms), String(row.left));
    });
    button("share-cup").hidden = !(phase === "finished" && you?.rank);
    part("cup-link").hidden = phase !== "finished";
    const raced = (phase === "finished" ? (you?.rounds ?? []) : []).map((round, index) => ({
      ...round,
      index,
    }));
    fill(
      part("cup-reviews"),
      raced.filter(({ attempt }) => attempt),
      ({ attempt, index }) =>
        Object.assign(make("a", "", gettext("Review round %(number)s", { number: index + 1 })), {
          href: `/review/${attempt}/`,
          target: "_blank",
        }),
    );
  }

  /** @param {State} state @param {number} now */
  tick({ cup, round }, now) {
    if (!cup) return;
    const left = cup.round_starts_at - now;
    setText(part("cup-clock"), !round && left > 0 ? formatClock(left + 999) : "");
    const isAway = document.hidden || !document.hasFocus();
    if (left > CALLED_BACK_MS || left < 0 || cup.phase === "finished") this.#hasCalled = false;
    else if (isAway) this.#callBack(left);
  }

  /** @param {number} left */
  #callBack(left) {
    const wait = gettext("%(time)s to the start", { time: formatClock(left + 999) });
    document.title = `⏰ ${wait} · ${siteName()}`;
    if (!this.#hasCalled && /** @type {HTMLInputElement} */ (part("call-back")).checked) playSound("call");
    this.#hasCalled = true;
  }

  async #share() {
    const { title, ranked, you } = /** @type {Cup} */ (this.#cup);
    if (!you?.rank) return;
    const rounds = you.rounds.map((round) => (!round ? "⬜" : round.left ? "🟥" : "🟩")).join("");
    const result = `🏆 ${placeOf(you.rank, ranked)} · ${totalOf(you)}`;
    const heading = gettext("%(site)s: %(title)s", { site: siteName(), title: cupTitle(title) });
    const text = [heading, result, rounds, this.#link].join("\n");
    const note = await share(text, /** @type {HTMLTextAreaElement} */ (part("cup-text")));
    setText(button("share-cup"), note || pgettext("verb, a button", "Share"));
  }
}
