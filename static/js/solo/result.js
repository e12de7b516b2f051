// The cover that ends a solo game, won or lost.

import { canCatchUp } from "../days.js";
import { find, setAttribute, setText } from "../dom.js";
import { formatResult } from "../format.js";
import { gettext, ngettext, pgettext } from "../language.js";
import { QUICK_RACE, reviewLink } from "../links.js";
import { isKept, loadOptions, saveOptions } from "../storage.js";
import { playSound } from "../table/sound.js";
import { challengeVerdict } from "./field.js";
import { ownDay } from "./own-day.js";
import { share, shareText } from "./share.js";
import { formatGap, gainOf } from "./splits.js";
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
  #soundOfferedAt = "";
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
    this.#part("share").addEventListener("click", () => this.#share());
    this.#part("sound").addEventListener("click", () => {
      saveOptions({ sound: true });
      playSound("win");
      this.#part("sound").hidden = true;
    });
  }

  /** @param {Attempt} attempt @param {Game} game @param {Result | null} result Null while the win is on its way. */
  show(attempt, game, result) {
    this.#redraw = () => this.show(attempt, game, result);
    const { left } = game.position;
    const day = ownDay.standingOn(attempt.daily);
    const win = result?.status === "won" ? result : null;
    const { daily, deal, opening } = this.#page;
    const par = attempt.daily && attempt.deal === deal && daily?.par;
    const gain = win && gainOf(attempt, win);
    this.#root.dataset.outcome = result?.status ?? "unsaved";
    setText(
      this.#part("title"),
      left ? gettext("Game over") : gain ? gettext("A new best!") : gettext("Pyramid cleared!"),
    );
    if (result) this.#offerSound(attempt.token);
    setText(this.#part("figure"), formatResult(left, win?.time_ms ?? attempt.times.at(-1) ?? 0));
    const details = [
      ngettext("%(count)s move", "%(count)s moves", game.line.length),
      // Translators: Par is the fewest moves that can win the deal.
      par && gettext("par %(par)s", { par }),
      gain && formatGap(-gain),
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
      win && !challenge && !day?.waiting ? this.#verdictOn(win.time_ms).join("\n") : "",
    );
    setText(
      this.#part("share"),
      challenge && win ? gettext("Send one back") : pgettext("verb, a button", "Share"),
    );
    setAttribute(this.#root, "data-answers", Boolean(challenge && win));
    setText(this.#part("again"), left ? gettext("Try again") : gettext("Play again"));
    setAttribute(this.#part("actions"), "inert", !result);

    const setting = { day, answeredMs: challenge?.time_ms, hostPage: this.#page.share };
    const text = result && game.line.length && !opening ? shareText(attempt, result, setting) : "";
    setAttribute(this.#part("share"), "hidden", !text);
    // A rank that moves changes the text, but must not take away what is being copied.
    if (attempt.token !== this.#sharedToken) this.#offerToShare(attempt.token);
    this.#shareText = text;
    const reviewable =
      attempt.log.length > 0 && !("stored" in document.body.dataset && this.#coach.isOutOfReach);
    // A frame's links open without its reader's secret.
    const stored = this.#page.player && attempt.id;
    this.#link("review", reviewable && (result && stored ? `/review/${stored}/` : reviewLink(attempt)));
    const invited =
      win &&
      !document.body.dataset.player &&
      day?.guest !== false &&
      (win.receipt || stored) &&
      attempt.daily;
    this.#link("prove", needsQuickRace(day) && QUICK_RACE);
    this.#link("signup", invited && "/accounts/signup/?won=1");
    // Midnight may have passed since the page offered it.
    const missed = this.#root.querySelector('[data-result="catch-up"]');
    const endedAt = attempt.startedAt + (win?.time_ms ?? attempt.times.at(-1) ?? 0);
    if (missed instanceof HTMLElement && !canCatchUp(String(missed.dataset.day), endedAt))
      missed.hidden = true;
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

  /** Offers to turn the sound on. Only one game's result ever does. @param {string} token */
  #offerSound(token) {
    if (!loadOptions().soundOffered) this.#soundOfferedAt = token;
    if (this.#soundOfferedAt === token) saveOptions({ soundOffered: true });
    this.#part("sound").hidden = this.#soundOfferedAt !== token || loadOptions().sound;
  }

  /** @param {string} name */
  #part(name) {
    return find(this.#root, `[data-result="${name}"]`);
  }

  /** @param {string} name @param {unknown} href Anything but a string hides the link. */
  #link(name, href) {
    // The embed leaves out the links that it has no use for.
    const link = this.#root.querySelector(`[data-result="${name}"]`);
    if (!link) return;
    setAttribute(link, "hidden", typeof href !== "string");
    if (typeof href === "string") setAttribute(link, "href", href);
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
