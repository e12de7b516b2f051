// Hints and rewinding, and their price at a daily that can still rank.

import { moveName } from "../board/words.js";
import { phaseOf } from "../days.js";
import { gettext, ngettext } from "../language.js";
import { Advice, marksOf } from "./advice.js";

/** @import { Why } from "./advice.js" */
/** @import { Page, Solo } from "./solo.js" */
/** @typedef {{move: string | null, winnable: boolean | null, undo: number | null, why: Why | null}} Hint */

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
  #advice = new Advice();
  /** @type {string | undefined} The attempt that the advice is about. */ #advised;

  /** @param {Solo} solo @param {Page} page */
  constructor(solo, page) {
    this.#solo = solo;
    this.#page = page;
    solo.session.on("hint", (hint) => this.#show(hint));
  }

  get isOutOfReach() {
    return this.#solo.session.socket.state !== "online";
  }

  /** What the coach has said about the game on the table. */
  get advice() {
    const token = this.#solo.session.attempt?.token;
    if (token !== this.#advised) [this.#advice, this.#advised] = [new Advice(), token];
    return this.#advice;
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
  #show({ move, winnable, undo, why }) {
    const { session, table } = this.#solo;
    if (move) return this.#suggest(move, winnable, why);
    if (undo && this.#wantsRewind) return this.#goBack(undo, why);
    const review = session.game?.position.status === "stuck" ? this.#solo.reviewOffers() : [];
    if (undo === 0 || !session.game?.canUndo) {
      table.board.mark({ reason: why?.cards });
      return table.notices.say(why?.message ?? gettext("This deal can’t be won."), review, {
        takesRoom: true,
      });
    }
    const wayBack = undo
      ? {
          label: ngettext("Rewind %(count)s move", "Rewind %(count)s moves", undo),
          run: () => this.#goBack(undo, why),
        }
      : { label: gettext("Undo"), run: () => table.play("undo") };
    table.notices.say(gettext("This game can’t be won from here."), [wayBack, ...review]);
  }

  /** @param {string} move @param {boolean | null} winnable @param {Why | null} why Against a pair that is on offer. */
  #suggest(move, winnable, why) {
    const { session, table } = this.#solo;
    const hint =
      move === "turn"
        ? gettext("Hint: turn the stock.")
        : gettext("Hint: %(cards)s.", { cards: moveName(move) });
    if (why) return this.#explain(hint, why, { ...marksOf(why), hint: move });
    const doubt = winnable ? [] : [gettext("The coach is not sure that this move wins.")];
    table.board.mark({ ...(session.game && this.advice.at(session.game).marks), hint: move });
    table.notices.say([hint, ...doubt].join(" "));
  }

  /** @param {number} steps @param {Why | null} why */
  #goBack(steps, why) {
    const { table } = this.#solo;
    for (let step = 0; step < steps; step++) table.play("undo");
    const back = ngettext("Back %(count)s move.", "Back %(count)s moves.", steps);
    if (why) return this.#explain(back, why, marksOf(why));
    const offer = { label: gettext("Hint"), run: () => this.hint() };
    table.notices.say(`${back} ${gettext("You can win from here.")}`, [offer]);
  }

  /** @param {string} opening @param {Why} why @param {import("../board/targets.js").Marks} marks */
  #explain(opening, why, marks) {
    const { session, table } = this.#solo;
    this.advice.add(session.game?.line ?? [], why, `${opening} ${why.message}`, marks);
    table.advise();
  }
}
