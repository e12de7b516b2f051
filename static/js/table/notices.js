// The strip above the board that says what just happened, and what can be done about it.

import { withCards } from "../board/small-cards.js";
import { make } from "../dom.js";

/** @typedef {{label: string, run?: () => void, href?: string, newTab?: boolean}} Offer */
/**
 * @typedef {object} Notice
 * @property {string} text
 * @property {Offer[]} [offers]
 * @property {boolean} [takesRoom] The board makes way for it, so that it hides none of the cards that it names.
 */

const PASSING_MS = 3500;

export class Notices {
  #element;
  #onFocusLost;
  /** @type {Notice | null} */ #standing = null;
  /** @type {Notice | null} */ #warning = null;
  /** @type {Notice | null} */ #shown = null;
  /** @type {number | undefined} */ #timer;

  /** @param {HTMLElement} element A live region. @param {() => void} onFocusLost */
  constructor(element, onFocusLost) {
    this.#element = element;
    this.#onFocusLost = onFocusLost;
  }

  /** Shows a notice for a moment, or until the next move if it has offers or takes room. @param {string} text @param {Offer[]} offers */
  say(text, offers = [], { takesRoom = false } = {}) {
    this.#draw({ text, offers, takesRoom });
    if (!offers.length && !takesRoom)
      this.#timer = setTimeout(() => this.dismiss(), PASSING_MS + text.length * 30);
  }

  /** Replaces everything with a notice that stays, and comes back after passing ones. @param {Notice | null} notice */
  stand(notice) {
    this.#standing = notice;
    this.dismiss();
  }

  /** Sets a warning that shows whenever no other notice does, until it is withdrawn. @param {Notice | null} notice */
  warn(notice) {
    if (notice === this.#warning) return;
    this.#warning = notice;
    this.dismiss();
  }

  dismiss() {
    this.#draw(this.#standing ?? this.#warning);
  }

  /** Gives the board back the room that notices have taken. Until then it is kept, so that no card shifts in play. */
  giveBackRoom() {
    this.#element.removeAttribute("data-takes-room");
    this.#element.style.removeProperty("--kept-height");
  }

  /** @param {Notice | null} notice */
  #draw(notice) {
    clearTimeout(this.#timer);
    const hadRoom = this.#element.hasAttribute("data-takes-room");
    if (notice?.takesRoom) this.#element.toggleAttribute("data-takes-room", true);
    // Drawn again, the same words would be read out after every move.
    const isPlain = !notice?.offers && !this.#shown?.offers;
    if (notice === this.#shown || (isPlain && notice?.text === this.#shown?.text)) return;
    this.#shown = notice;
    if (hadRoom) this.#element.style.setProperty("--kept-height", `${this.#element.offsetHeight}px`);
    const hadFocus = this.#element.contains(document.activeElement);
    const parts = notice && [
      make("span", "", ...withCards(notice.text)),
      ...(notice.offers ?? []).map(control),
    ];
    this.#element.replaceChildren(...(parts ? [make("p", "", ...parts)] : []));
    if (hadFocus) this.#onFocusLost();
  }
}

/** @param {Offer} offer */
function control({ label, run, href, newTab }) {
  if (href) return Object.assign(make("a", "", label), { href }, newTab && { target: "_blank" });
  return Object.assign(make("button", "", label), { type: "button", onclick: run });
}
