// The reader of an embedded club: their nickname, their secret in place of a cookie, and the club's leaderboard.

import { phaseOf } from "../days.js";
import { fetchJson, find, make, setText } from "../dom.js";
import { whoIsRacing } from "../format.js";
import { gettext, language, pgettext } from "../language.js";
import { results } from "../records.js";
import { Socket } from "../socket.js";
import { showBestTimes } from "../standings.js";
import { isKept, read, write } from "../storage.js";
import { betweenTaps } from "../taps.js";

/** @import { ClubStandings, Standings } from "../standings.js" */

const RECEIPTS_AT_ONCE = 50;
const LEADERS = 10;
const RANK_KEPT_MS = 30_000;

const newSecret = () => crypto.getRandomValues(new BigUint64Array(3)).join("-");

export class Reader {
  /** @type {string | undefined} Their name in the club, if they have joined it. */ name;
  #root;
  #solo;
  #keeper;
  #askedAt = 0;
  /** @type {ClubStandings | null} */ #standings = null;
  /** @type {Standings["you"]} */ #own;
  /** @type {ClubStandings["best"] | null} Every row, once the reader has asked for them. */ #everyone = null;

  /** @param {HTMLElement} root @param {import("./solo.js").Solo} solo */
  constructor(root, solo) {
    this.#root = root;
    this.#solo = solo;
    this.key = String(root.dataset.club);
    this.#keeper = /** @type {import("./keepers.js").FrameKeeper} */ (solo.keeper);
    this.#keeper.secret = read("reader").secret;
    // This request hands in the receipt of a game that began before they joined, and brings their rank.
    solo.session.on("ended", () => this.name && this.#ask({}));
    find(root, "[data-club-all]").addEventListener("click", () => this.#showEveryone());

    /** @type {HTMLInputElement} */
    const field = find(root, "[data-club-join] input");
    const join = () => {
      const [, secret] = field.value.match(/\/clubs\/place\/([\w-]+)/) ?? [];
      this.#ask(secret ? { secret } : { nickname: field.value });
    };
    field.addEventListener("keydown", ({ key, isComposing }) => key === "Enter" && !isComposing && join());
    find(root, "[data-club-join] button").addEventListener("click", join);
    find(root, "[data-club-leave]").addEventListener("click", () => this.#leave());
    // Whoever types a name and presses Start means to join.
    document.querySelector('[data-cover="start"]')?.addEventListener("click", ({ target }) => {
      if (target instanceof HTMLButtonElement && !this.name && field.value.trim()) join();
    });

    const watcher = new Socket(`/ws/v1/club/${this.key}?guest=1`);
    watcher.on("club", (standings) => {
      const hasChanged = this.#standings && standings.revision !== this.#standings.revision;
      const isBeyondLeaders =
        this.#own && !standings.best.some((/** @type {any} */ row) => row.name === this.name);
      this.#standings = standings;
      if (hasChanged) this.#everyone = null;
      if (hasChanged && isBeyondLeaders && performance.now() > this.#askedAt + RANK_KEPT_MS) this.#ask({});
      betweenTaps(() => this.#draw());
    });
    watcher.on("error", ({ code, message }) => {
      if (code !== "no_such_club") return;
      watcher.close();
      this.#say(message);
    });
    if (this.#keeper.secret) this.#ask({});
    else this.#show();
  }

  async #leave() {
    const question = {
      title: gettext("Leave this club?"),
      text: gettext("Your results will be taken off its leaderboard."),
      yes: pgettext("verb, a button that leaves a club", "Leave"),
    };
    if (await this.#solo.table.ask(question)) this.#ask({ leave: true });
  }

  /** @param {object} wish */
  async #ask(wish) {
    const [{ session }, hadName] = [this.#solo, this.name];
    // The browser makes the secret, so that two presses of Join come from one person.
    this.#keeper.secret ??= newSecret();
    const { secret } = this.#keeper;
    this.#askedAt = performance.now();
    const open = results().filter(({ daily }) => daily && phaseOf(daily, session.socket.now()) !== "closed");
    const receipts =
      "secret" in wish ? [] : open.flatMap(({ receipt }) => receipt ?? []).slice(-RECEIPTS_AT_ONCE);
    const body = JSON.stringify({ secret, receipts, ...wish });
    // The frame's language may not be the browser's, and a refusal has to match the frame.
    const headers = { "Accept-Language": language };
    const request = { method: "POST", credentials: /** @type {const} */ ("omit"), headers, body };
    const response = await fetch(`/clubs/${this.key}/reader`, request).catch(() => null);
    const answer = await response?.json().catch(() => null);
    if ("secret" in wish && response?.ok && !answer?.name)
      return this.#say(gettext("That link does not belong to a member of this club."));
    if (response?.ok && answer) {
      [this.name, this.#own] = [answer.name ?? undefined, answer.you];
      this.#keeper.secret = answer.secret;
      find(this.#root, '[data-text="place"]').setAttribute("value", answer.link ?? "");
      write("reader", { secret: answer.secret });
      // The server learns whose game it is from a start.
      if (answer.secret !== secret || ("nickname" in wish && !hadName)) session.askAgain();
    }
    this.#show();
    if (!response?.ok) this.#say(answer?.message ?? gettext("The site could not be reached. Try again."));
  }

  async #showEveryone() {
    const answer = await fetchJson(`/api/v1/clubs/${this.key}/daily/today`, { credentials: "omit" });
    if (!answer?.best) return this.#say(gettext("The site could not be reached. Try again."));
    this.#everyone = answer.best;
    const list = find(this.#root, "[data-best]");
    while (list.children.length < answer.best.length) list.append(make("li"));
    this.#draw();
  }

  #show() {
    find(this.#root, "[data-club-join]").hidden = Boolean(this.name);
    find(this.#root, "[data-club-place]").hidden = !this.name;
    const unkept = isKept()
      ? ""
      : gettext("This browser will not remember you. Keep your private link to come back under this name.");
    const who = this.name && gettext("You are %(name)s.", { name: `\u2068${this.name}\u2069` });
    this.#say([who, unkept].filter(Boolean).join(" "));
    this.#draw();
  }

  /** @param {string} text */
  #say(text) {
    setText(find(this.#root, "[data-club-note]"), text);
  }

  #draw() {
    if (!this.#standings) return;
    const { racing, best } = this.#standings;
    setText(find(this.#root, "[data-club-field]"), racing ? ` · ${whoIsRacing({ racing, guests: 0 })}` : "");
    find(this.#root, "[data-club-all]").hidden = best.length < LEADERS || Boolean(this.#everyone);
    showBestTimes(this.#root, { best: this.#everyone ?? best, you: this.#own }, this.name);
  }
}
