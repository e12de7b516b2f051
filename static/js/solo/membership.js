// Who an embedded club's reader is: their secret in place of a cookie, and which of the frame's games are theirs.

import { phaseOf } from "../days.js";
import { accept, COSTS, costOf, mayHave } from "../handover.js";
import { gettext, language, ngettext, pgettext } from "../language.js";
import { coachedDates, results } from "../records.js";
import { read, remove, write } from "../storage.js";

/** @import { Question } from "../table/dialogs.js" */
/** @import { OwnRows } from "../standings.js" */
/**
 * @typedef {object} Answer What game/views/clubs/api.py says of the reader.
 * @property {string} secret
 * @property {string | null} name Null unless they are a member.
 * @property {string | null} link Null unless they are a guest.
 * @property {OwnRows & {date: string} | null} you
 * @property {string[]} streak_dates
 * @property {boolean} has_other_clubs
 * @property {string} note
 */
/**
 * @typedef {object} Frame
 * @property {() => number} now
 * @property {(question: Question) => Promise<boolean>} ask
 * @property {(secret: string | undefined, isAnotherGuest: boolean) => void} playAs
 */

const RECEIPTS_AT_ONCE = 50;

const newSecret = () => crypto.getRandomValues(new BigUint64Array(3)).join("-");

/** @param {object} changes */
const remember = (changes) => write("reader", { ...read("reader"), ...changes });

/** Its methods throw an Error that is worded for the reader. */
export class Membership {
  /** @type {Answer | null} */ answer = null;
  /** @type {string | undefined} */ secret = read("reader").secret;
  // The browser makes its secrets, so that two presses of Join come from one person.
  #spare = newSecret();
  #key;
  #frame;

  /** @param {string} key The club's embed key. @param {Frame} frame */
  constructor(key, frame) {
    this.#key = key;
    this.#frame = frame;
  }

  /** Hands in the receipts of the reader's own games, and fetches their name and rank. */
  async refresh() {
    const now = this.#frame.now();
    const counting = results().filter(({ daily }) => daily && phaseOf(daily, now) !== "closed");
    const own = counting.filter((result) => mayHave("reader", result, this.answer?.name ? now : 0));
    // If this request fails, any later one may send them.
    accept("reader", own);
    const receipts = own.flatMap(({ receipt }) => receipt ?? []).slice(-RECEIPTS_AT_ONCE);
    this.#take(await this.#post({ receipts }));
  }

  /** Joins by a nickname, a private link or a return code. @param {string} typed */
  async join(typed) {
    const [, linked] = typed.match(/\/clubs\/place\/([\w-]+)/) ?? [];
    this.secret ??= newSecret();
    const wish = linked ? { secret: linked } : { nickname: typed, spare_secret: this.#spare };
    let answer = await this.#post(wish);
    if (answer.question) {
      if (!(await this.#frame.ask({ ...answer.question, yes: gettext("Yes") }))) return;
      answer = await this.#post({ ...wish, yes: true });
    }
    if (!answer.name) throw new Error(gettext("That link does not belong to a member of this club."));
    if (answer.secret === this.secret && this.answer?.name) return;

    const isAnotherGuest = Boolean(this.answer?.link) && answer.secret !== this.secret;
    const wasVisitor = !this.answer?.link;
    if (isAnotherGuest) this.#putGamesAside();
    this.#spare = newSecret();
    this.#take(answer);
    this.#frame.playAs(this.secret, isAnotherGuest);
    if (wasVisitor) await this.#askAboutGames();
    await this.refresh();
  }

  /** Leaves the club. Unless the reader is in another, the frame forgets them, so the next starts with nothing. */
  async leave() {
    this.#take(await this.#post({ leave: true }));
    if (this.answer?.has_other_clubs) return;
    this.#putGamesAside();
    [this.secret, this.answer] = [undefined, null];
    this.#frame.playAs(undefined, true);
  }

  #putGamesAside() {
    const { since = 0, others = [] } = read("reader");
    write("reader", { others: [...others, [since, this.#frame.now()]] });
    for (const name of ["coached", "accepted:reader"]) remove(name);
  }

  /** Asks a new member whether the games that the frame held before are theirs. */
  async #askAboutGames() {
    const now = this.#frame.now();
    const justPlayed = results().filter((result) => mayHave("reader", result, now));
    const earlier = results().filter((result) => !mayHave("reader", result, now));
    accept("reader", justPlayed);
    const count = earlier.length || Object.keys(read("records").days ?? {}).length;
    if (!count) return;

    const cost = costOf(earlier, coachedDates(), (date) => phaseOf(date, now) !== "closed");
    // Until the yes they are not this reader's, even if the page is closed on the question.
    remember({ since: Math.min(now, ...justPlayed.map(({ startedAt }) => startedAt)) });
    const text = ngettext(
      "This board holds %(count)s game from before you joined. If you say yes, it counts for your streak.",
      "This board holds %(count)s games from before you joined. If you say yes, they count for your streak.",
      count,
    );
    const question = {
      title: gettext("Are these games yours?"),
      text: [text, COSTS[cost]].filter(Boolean).join(" "),
      yes: pgettext("games", "Add them"),
    };
    if (await this.#frame.ask(question)) {
      remember({ since: 0 });
      accept("reader", earlier);
    } else if (cost === "rank") remove("coached");
  }

  /** @param {Answer} answer */
  #take(answer) {
    [this.answer, this.secret] = [answer, answer.secret];
    // Another club's frame on the same page shares this entry.
    remember({ secret: answer.secret, ...(answer.name && { streakDates: answer.streak_dates }) });
  }

  /** @param {object} wish */
  async #post(wish) {
    const body = JSON.stringify({ secret: this.secret, ...wish });
    // The frame's language may not be the browser's, and a refusal has to match the frame.
    const headers = { "Accept-Language": language };
    const request = { method: "POST", credentials: /** @type {const} */ ("omit"), headers, body };
    const response = await fetch(`/clubs/${this.#key}/reader`, request).catch(() => null);
    const answer = await response?.json().catch(() => null);
    if (response?.ok && answer) return answer;
    throw new Error(answer?.message ?? gettext("The site could not be reached. Try again."));
  }
}
