// The side panel's controls: the rules, the links, and the host's say over who is in the room.

import { copyFrom } from "../clipboard.js";
import { find, make, setText } from "../dom.js";
import { formatClock } from "../format.js";
import { gettext, pgettext } from "../language.js";
import { shownName } from "../names.js";
import { isHost, ownRacer, ownSeat } from "./model.js";
import { button, fill, part } from "./parts.js";

/** @import { Socket } from "../socket.js" */
/** @import { Table } from "../table/table.js" */
/** @import { Kind } from "./kinds/kind.js" */
/** @import { State } from "./model.js" */
/** @import { Page } from "./room.js" */

export class Tools {
  #kind;
  #socket;
  #page;
  #table;
  #isLeaving = false;
  #shown = "";
  /** @type {State | null} */ #state = null;
  /** @type {HTMLInputElement} */ #lock = find(part("lock"), "input");
  /** @type {HTMLSelectElement} */ #removable = find(part("remove"), "select");

  /** @param {Kind} kind @param {Socket} socket @param {Page} page @param {Table} table */
  constructor(kind, socket, page, table) {
    this.#kind = kind;
    this.#socket = socket;
    this.#page = page;
    this.#table = table;
    /** @type {Record<string, (control: HTMLElement) => void>} */
    this.actions = {
      "copy-invite": (control) =>
        this.#state && copyFrom(control, page.cup_url ?? this.#link(this.#state.you?.invite)),
      "copy-watch": (control) => copyFrom(control, page.watch_url),
      leave: () => this.#leave(),
      end: () => this.#endRound(),
    };
    part("rules").addEventListener("change", ({ target }) => {
      const { name, value } = /** @type {HTMLSelectElement} */ (target);
      this.#send({ type: "configure", [name]: Number(value) || value });
    });
    this.#lock.addEventListener("change", () => this.#send({ type: "lock", locked: this.#lock.checked }));
    part("remove").addEventListener("submit", (event) => {
      event.preventDefault();
      this.#send({ type: "remove", seat: Number(this.#removable.value) });
    });
    part("streaming").addEventListener("change", ({ target }) => {
      const you = this.#state?.you;
      const key = /** @type {HTMLInputElement} */ (target).checked ? `seat-${you?.seat}` : you?.invite;
      location.replace(`../${key}/`);
    });
    // A setting that was refused, or never sent, must not go on looking chosen.
    for (const event of ["error", "open"]) {
      socket.on(event, () => {
        this.#shown = "";
        setText(part("tools-problem"), "");
      });
    }
  }

  /** @param {State} state */
  show(state) {
    this.#state = state;
    const seat = ownSeat(state);
    if (this.#isLeaving && !seat) location.assign(this.#page.cup_url ?? "../");
    const maySet = isHost(state) && (state.phase === "lobby" || state.phase === "finished");
    part("rules").hidden = !maySet;
    part("rules-told").hidden = maySet;
    part("lock").hidden = !isHost(state);
    part("streaming").hidden = !seat || !this.#kind.hasInviteToHide;
    button("leave").hidden = !seat;
    button("rename").hidden = seat?.kind !== "guest" || this.#kind.namesAreFixed(state);
    for (const end of document.querySelectorAll('[data-do="end"]'))
      end.toggleAttribute("hidden", !isHost(state) || state.phase !== "racing");
    this.#showSettings(state);

    const later = state.seats.slice(state.seats.findIndex(({ id }) => id === state.host) + 1);
    const choices = later
      .filter(({ status }) => status !== "gone")
      .map(({ id, name }) => [shownName(name), String(id)]);
    const chosen = this.#removable.value;
    const options = [[gettext("Choose a player"), ""], ...choices];
    fill(this.#removable, options, ([name, id]) => new Option(name, id, false, id === chosen));
    part("remove").hidden = !isHost(state) || !choices.length;
  }

  /**
   * Shows the settings if they have changed, so that a choice on its way to the server is not put back.
   * @param {State} state
   */
  #showSettings(state) {
    const { locked } = state;
    const settings = this.#kind.rules(state);
    const shown = JSON.stringify([settings, locked]);
    if (shown === this.#shown) return;
    this.#shown = shown;
    this.#lock.checked = locked;
    const told = Object.entries(settings).map(([name, value]) => {
      /** @type {HTMLSelectElement} */
      const select = find(part("rules"), `[name="${name}"]`);
      select.value = String(value);
      // The protocol allows caps that the list does not offer.
      if (select.selectedIndex < 0)
        select.add(new Option(formatClock(Number(value) * 1000), String(value), false, true));
      return [select.labels[0].textContent ?? "", select.selectedOptions[0].text];
    });
    fill(part("rules-told"), told, ([name, value]) =>
      make("div", "", make("dt", "", name), make("dd", "", value)),
    );
  }

  /** @param {string | undefined} key */
  #link(key) {
    return `${this.#page.rooms_url}${key}/`;
  }

  /** @param {object} message */
  #send(message) {
    if (this.#socket.send(message)) return true;
    setText(
      part("tools-problem"),
      gettext("You are offline, so nothing was changed. Try again in a moment."),
    );
    this.#shown = "";
    if (this.#state) this.#showSettings(this.#state);
    return false;
  }

  async #endRound() {
    const text = gettext("Whoever is still racing is ranked by their cards left.");
    if (await this.#table.ask({ title: gettext("End this round?"), text, yes: gettext("End the round") }))
      this.#send({ type: "end" });
  }

  async #leave() {
    const isRacing = this.#state && ownRacer(this.#state)?.status === "playing";
    const question = {
      title: gettext("Leave the room?"),
      text: this.#kind.costOfLeaving,
      yes: pgettext("verb, a button", "Leave"),
    };
    if (!isRacing || (await this.#table.ask(question))) this.#isLeaving = this.#send({ type: "leave" });
  }
}
