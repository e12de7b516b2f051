// Hints and rewinding, and their price at a daily that can still rank.

import { moveName } from "../board/words.js";
import { phaseOf } from "../days.js";
import { gettext, ngettext } from "../language.js";

/** @import { Page, Solo } from "./solo.js" */
/** @typedef {{move: string | null, winnable: boolean | null, undo: number | null}} Hint */

const QUESTION = {
  title: gettext("Call the coach?"),
  text: gettext(
    "The coach knows a way to win. If you take its help, you give up your rank: no game of yours at this deal can go on the leaderboard. A win still counts for your calendar and your streak.",
  ),
  yes: gettext("Call the coach"),
};

export class Coach {
  /** @type {Solo} */ #solo;
  #page;
  #wantsRewind = false;

  /** @param {Solo} solo @param {Page} page */
  constructor(solo, page) {
    this.#solo = solo;
    this.#page = page;
    solo.session.on("hint", (hint) => this.#show(hint));
  }

  get isOutOfReach() {
    return this.#solo.session.socket.state !== "online";
  }

  hint() {
    return this.#call(false);
  }

  /** Rewinds to the last position that can be won. */
  rewind() {
    return this.#call(true);
  }

  /** The day whose cards are on the table, if any. */
  get #date() {
    const { attempt } = this.#solo.session;
    return (attempt?.deal === this.#page.deal && this.#page.daily?.date) || attempt?.daily;
  }

  get #price() {
    return this.#date ? this.#solo.games.keeper.price(this.#date) : "free";
  }

  /** @param {boolean} wantsRewind */
  async #call(wantsRewind) {
    const { session, table, games } = this.#solo;
    const date = this.#date;
    const isAtStake = date && this.#price === "due" && phaseOf(date, session.socket.now()) !== "closed";
    if (isAtStake && !(await table.ask(QUESTION))) return;
    this.#wantsRewind = wantsRewind;
    if (!session.askForHint()) this.#solo.sayOffline();
    else if (isAtStake) games.keeper.pay(date);
  }

  /** @param {Hint} hint */
  #show({ move, winnable, undo }) {
    const { session, table } = this.#solo;
    if (move) {
      const hint =
        move === "turn"
          ? gettext("Hint: turn the stock.")
          : gettext("Hint: %(cards)s.", { cards: moveName(move) });
      const doubt = winnable ? [] : [gettext("The coach is not sure that this move wins.")];
      table.board.mark({ hint: move });
      table.notices.say([hint, ...doubt].join(" "));
      return;
    }
    if (undo && this.#wantsRewind) return this.#goBack(undo);
    const review = session.game?.position.status === "stuck" ? this.#solo.reviewOffers() : [];
    if (undo === 0 || !session.game?.canUndo)
      return table.notices.say(gettext("This deal can’t be won."), review);
    const wayBack = undo
      ? {
          label: ngettext("Rewind %(count)s move", "Rewind %(count)s moves", undo),
          run: () => this.#goBack(undo),
        }
      : { label: gettext("Undo"), run: () => table.play("undo") };
    table.notices.say(gettext("This game can’t be won from here."), [wayBack, ...review]);
  }

  /** @param {number} steps */
  #goBack(steps) {
    const { table } = this.#solo;
    for (let step = 0; step < steps; step++) table.play("undo");
    const offer = { label: gettext("Hint"), run: () => this.hint() };
    const text = ngettext(
      "Back %(count)s move. You can win from here.",
      "Back %(count)s moves. You can win from here.",
      steps,
    );
    table.notices.say(text, [offer]);
  }
}
