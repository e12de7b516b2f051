// The strip above the board that says what just happened, and what can be done about it.

import { make } from "../dom.js";

/** @typedef {{label: string, run?: () => void, href?: string, newTab?: boolean}} Offer */
/** @typedef {{text: string, offers?: Offer[]}} Notice */

const PASSING_MS = 3500;

export class Notices {
  #element;
  #onFocusLost;
  /** @type {Notice | null} */ #standing = null;
  /** @type {Notice | null} */ #warning = null;
  /** @type {number | undefined} */ #timer;

  /** @param {HTMLElement} element A live region. @param {() => void} onFocusLost */
  constructor(element, onFocusLost) {
    this.#element = element;
    this.#onFocusLost = onFocusLost;
  }

  /** Shows a notice for a moment, or until the next move if it has offers. @param {string} text @param {Offer[]} offers */
  say(text, offers = []) {
    this.#draw({ text, offers });
    if (!offers.length) this.#timer = setTimeout(() => this.dismiss(), PASSING_MS + text.length * 30);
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

  /** @param {Notice | null} notice */
  #draw(notice) {
    clearTimeout(this.#timer);
    if (!notice && !this.#element.firstChild) return;
    const hadFocus = this.#element.contains(document.activeElement);
    const parts = notice && [make("span", "", notice.text), ...(notice.offers ?? []).map(control)];
    this.#element.replaceChildren(...(parts ? [make("p", "", ...parts)] : []));
    if (hadFocus) this.#onFocusLost();
  }
}

/** @param {Offer} offer */
function control({ label, run, href, newTab }) {
  if (href) return Object.assign(make("a", "", label), { href }, newTab && { target: "_blank" });
  return Object.assign(make("button", "", label), { type: "button", onclick: run });
}
