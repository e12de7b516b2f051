// The cover that ends a solo game, won or lost.

import { dateAt } from "../days.js";
import { find, setAttribute, setText } from "../dom.js";
import { formatResult, formatSeconds } from "../format.js";
import { gettext, ngettext } from "../language.js";
import { isFirstLoss } from "../lesson/offer.js";
import { reviewLink } from "../links.js";
import { isKept } from "../storage.js";
import { tellCard, tellCards } from "./cards.js";
import { challengeVerdict } from "./field.js";
import { ownDay } from "./own-day.js";
import { share, shareText } from "./share.js";
import { gainOf } from "./splits.js";
import { linesOfResult, needsQuickRace } from "./standing.js";

/** @import { Game } from "../rules.js" */
/** @import { Result } from "../session/session.js" */
/** @import { Attempt } from "../shelf.js" */

export class ResultScreen {
  #root;
  #page;
  #coach;
  #verdictOn;
  #shareText = "";
  #sharedToken = "";
  #redraw = () => {};

  /**
   * @param {HTMLElement} table @param {import("./solo.js").Page} page @param {import("./coach.js").Coach} coach
   * @param {(timeMs: number) => string[]} verdictOn
   */
  constructor(table, page, coach, verdictOn) {
    this.#verdictOn = verdictOn;
    this.#root = find(table, '[data-cover="result"]');
    this.#page = page;
    this.#coach = coach;
    ownDay.on("change", () => this.#redraw());
    // Share may be on the card or in Options.
    table.addEventListener("click", ({ target }) => {
      if (target instanceof Element && target.matches('[data-result="share"]')) this.#share();
    });
  }

  /** @param {Attempt} attempt @param {Game} game @param {Result | null} result Null while the win is on its way. */
  show(attempt, game, result) {
    this.#redraw = () => this.show(attempt, game, result);
    const { left } = game.position;
    const day = ownDay.standingOn(attempt.daily);
    const win = result?.status === "won" ? result : null;
    const { daily, deal, opening } = this.#page;
    const par = !left && attempt.daily && attempt.deal === deal && daily?.par;
    const gain = win && gainOf(attempt, win);
    this.#root.dataset.outcome = result?.status ?? "unsaved";
    setText(
      this.#part("title"),
      left ? gettext("Game over") : gain ? gettext("A new best!") : gettext("Pyramid cleared!"),
    );
    setText(this.#part("figure"), formatResult(left, win?.time_ms ?? attempt.times.at(-1) ?? 0));
    const details = [
      ngettext("%(count)s move", "%(count)s moves", game.line.length),
      par && gettext("par %(par)s, the fewest possible", { par }),
      gain && gettext("%(gap)s faster", { gap: formatSeconds(gain) }),
    ];
    setText(this.#part("moves"), details.filter(Boolean).join(" · "));
    const { headlines, notes } = this.#standing(attempt, result, day);
    setText(this.#part("standing"), headlines.join("\n"));
    setText(this.#part("notes"), notes.join("\n"));
    const challenge = attempt.deal === deal ? this.#page.challenge : undefined;
    const outcome = challenge && result ? challengeVerdict(win?.time_ms ?? null, challenge) : "";
    setText(this.#part("challenge"), outcome);
    setText(
      this.#part("race"),
      win && !challenge && !day?.waiting && !win.friends ? this.#verdictOn(win.time_ms).join("\n") : "",
    );
    setAttribute(this.#part("actions"), "inert", !result);

    const setting = { day, answeredMs: challenge?.time_ms, hostPage: this.#page.share };
    const text = result && game.line.length && !opening ? shareText(attempt, result, setting) : "";
    // A rank that moves changes the text, but must not take away what is being copied.
    if (attempt.token !== this.#sharedToken) this.#offerToShare(attempt.token);
    this.#shareText = text;
    this.#offerActions(attempt, result, !left);
    setAttribute(this.#part("unkept"), "hidden", Boolean(!result || attempt.id || isKept()));
  }

  /** @param {Attempt} attempt @param {Result | null} result @param {import("./own-day.js").DayStanding | null} day */
  #standing(attempt, result, day) {
    /** @param {string} text */
    const only = (text) => ({ headlines: [text], notes: [] });
    if (!result) return only(gettext("Not saved yet"));
    if (result.status === "won" && this.#page.opening)
      return attempt.daily
        ? only(gettext("Cleared with the review’s help. It counts for your calendar, but is not ranked."))
        : only(gettext("This game began in a review, so it is not counted."));
    if (
      result.status === "won" &&
      attempt.local &&
      this.#coach.isOutOfReach &&
      typeof attempt.owner === "number"
    )
      return only(gettext("Not ranked. It joins your statistics once the server has checked it."));
    return linesOfResult(attempt, result, day);
  }

  /** @param {Attempt} attempt @param {Result | null} result @param {boolean} isWon */
  #offerActions(attempt, result, isWon) {
    const page = this.#page;
    const day = ownDay.standingOn(attempt.daily);
    const dealsAnew = "dealsAnew" in this.#part("actions").dataset;
    const isReviewable =
      attempt.log.length > 0 && !("stored" in document.body.dataset && this.#coach.isOutOfReach);
    // A frame's links open without its reader's secret.
    const storedId = result && page.player && attempt.id;
    const isUnkeptWin = isWon && !document.body.dataset.player && day?.guest !== false;
    // Midnight may have passed since the page offered to catch up on the day before.
    const endedAt = attempt.startedAt + (result?.time_ms ?? attempt.times.at(-1) ?? 0);
    if (page.daily && dateAt(endedAt) > page.daily.date) tellCards({ missedDate: undefined });
    tellCard("result", {
      ...{ isWon, dealsAnew, isFramed: page.is_framed, isDaily: attempt.daily !== null },
      isToday: !dealsAnew && attempt.daily === dateAt(page.now),
      isChallenge: Boolean(page.challenge) && attempt.deal === page.deal,
      isWarmUp: page.difficulty === "easy" && !page.is_framed && !attempt.daily,
      canShare: Boolean(this.#shareText),
      canKeep: Boolean(isUnkeptWin && attempt.daily && (result?.receipt || storedId)),
      // A game that the coach saved would have been lost.
      isFirstLoss: (!isWon || attempt.assisted) && isReviewable && isFirstLoss(attempt),
      needsQuickRace: needsQuickRace(day),
      reviewLink: isReviewable ? (storedId ? `/review/${storedId}/` : reviewLink(attempt)) : undefined,
    });
  }

  /** @param {string} name */
  #part(name) {
    return find(this.#root, `[data-result="${name}"]`);
  }

  /** @param {string} token */
  #offerToShare(token) {
    this.#sharedToken = token;
    this.#part("text").hidden = true;
    setText(this.#part("shared"), "");
  }

  async #share() {
    const box = /** @type {HTMLTextAreaElement} */ (this.#part("text"));
    setText(this.#part("shared"), await share(this.#shareText, box));
  }
}
