// An embedded club's panel: joining and leaving it, and its leaderboard.

import { fetchJson, find, setText } from "../dom.js";
import { whoIsRacing } from "../format.js";
import { gettext, pgettext } from "../language.js";
import { Socket } from "../socket.js";
import { listedIn, showLeaders, wireListSwitch } from "../standings.js";
import { isKept } from "../storage.js";
import { betweenTaps } from "../taps.js";
import { Membership } from "./membership.js";

/** @import { ClubStandings } from "../standings.js" */

const LEADERS = 10;
const RANK_KEPT_MS = 30_000;

export class Reader {
  #root;
  #solo;
  #keeper;
  #membership;
  #askedAt = 0;
  /** @type {ClubStandings | null} */ #standings = null;
  /** @type {ClubStandings | null} Every row, once the reader has asked for them. */ #everyone = null;

  /** @param {HTMLElement} root @param {import("./solo.js").Solo} solo */
  constructor(root, solo) {
    this.#root = root;
    this.#solo = solo;
    this.key = String(root.dataset.club);
    this.#keeper = /** @type {import("./keepers.js").FrameKeeper} */ (solo.keeper);
    this.#membership = new Membership(this.key, {
      now: () => Math.round(solo.session.socket.now()),
      ask: (question) => solo.table.ask(question),
      playAs: (secret, isAnotherGuest) => this.#playAs(secret, isAnotherGuest),
    });
    this.#keeper.secret = this.#membership.secret;
    // This request hands in the receipt of a game that the server did not store, and brings their rank.
    solo.session.on("ended", () => this.name && this.#refresh());
    find(root, "[data-club-all]").addEventListener("click", () => this.#showEveryone());
    wireListSwitch(root, () => this.#draw());

    /** @type {HTMLInputElement} */
    const field = find(root, "[data-club-join] input");
    const join = async () => {
      await this.#showAfter(this.#membership.join(field.value));
      if (this.name) field.value = "";
    };
    field.addEventListener("keydown", ({ key, isComposing }) => key === "Enter" && !isComposing && join());
    find(root, "[data-club-join] button").addEventListener("click", join);
    find(root, "[data-club-leave]").addEventListener("click", () => this.#leave());
    // Whoever types a name and presses Start means to join.
    document.querySelector('[data-cover="start"]')?.addEventListener("click", ({ target }) => {
      if (target instanceof HTMLButtonElement && !this.name && field.value.trim()) join();
    });

    const watcher = new Socket(`/ws/v1/club/${this.key}?guest=1`);
    watcher.on("club", (/** @type {ClubStandings} */ standings) => {
      const before = this.#standings;
      const hasChanged = before && (standings.revision !== before.revision || standings.date !== before.date);
      this.#standings = standings;
      /** @param {ClubStandings["best"]} rows */
      const lacksThem = (rows) => !rows.some(({ name }) => name === this.name);
      const isBeyondLeaders =
        (this.#own?.first && lacksThem(standings.first)) || (this.#own?.rank && lacksThem(standings.best));
      if (hasChanged) this.#everyone = null;
      if (hasChanged && isBeyondLeaders && performance.now() > this.#askedAt + RANK_KEPT_MS) this.#refresh();
      betweenTaps(() => this.#draw());
    });
    watcher.on("error", ({ code, message }) => {
      if (code !== "no_such_club") return;
      watcher.close();
      this.#say(message);
    });
    if (this.#keeper.secret) this.#refresh();
    else this.#show();
  }

  /** Their name in the club, if they have joined it. */
  get name() {
    return this.#membership.answer?.name ?? undefined;
  }

  /** Their own rows, unless those are of a day that has ended. */
  get #own() {
    const you = this.#membership.answer?.you;
    return you?.date === this.#standings?.date ? you : null;
  }

  #refresh() {
    return this.#showAfter(this.#membership.refresh());
  }

  async #leave() {
    const question = {
      title: gettext("Leave this club?"),
      text: gettext(
        "Your results will be taken off its leaderboard, and the next reader here starts afresh.",
      ),
      yes: pgettext("verb, a button that leaves a club", "Leave"),
    };
    if (await this.#solo.table.ask(question)) this.#showAfter(this.#membership.leave());
  }

  /** @param {string | undefined} secret @param {boolean} isAnotherGuest */
  #playAs(secret, isAnotherGuest) {
    const { session } = this.#solo;
    this.#keeper.secret = secret;
    // The server learns whose game it is from a start, and a socket keeps to the first guest that it is told of.
    if (!isAnotherGuest) return session.askAgain();
    for (const attempt of this.#keeper.shelf.all()) this.#keeper.shelf.drop(attempt);
    this.#solo.turnTo(this.#keeper.page);
    session.socket.renew();
  }

  /** @param {Promise<void>} request */
  async #showAfter(request) {
    this.#askedAt = performance.now();
    const error = await request.catch((failure) => failure);
    this.#show();
    if (error) this.#say(error.message);
    else dispatchEvent(new Event("games-saved"));
  }

  async #showEveryone() {
    const answer = await fetchJson(`/api/v1/clubs/${this.key}/daily/today`, { credentials: "omit" });
    if (!answer?.best) return this.#say(gettext("The site could not be reached. Try again."));
    this.#everyone = answer;
    const list = find(this.#root, "[data-best]");
    list.dataset.rows = String(Math.max(Number(list.dataset.rows), answer.first.length, answer.best.length));
    this.#draw();
  }

  #show() {
    find(this.#root, "[data-club-join]").hidden = Boolean(this.name);
    find(this.#root, "[data-club-place]").hidden = !this.name;
    const { link, note } = this.#membership.answer ?? {};
    find(this.#root, '[data-text="place"]').setAttribute("value", link ?? "");
    // A reader who has signed up has an account in place of a link.
    find(this.#root, "[data-club-link]").hidden = !link;
    const unkept = isKept()
      ? ""
      : gettext("This browser will not remember you. Keep your private link to come back under this name.");
    const who = this.name && gettext("You are %(name)s.", { name: `\u2068${this.name}\u2069` });
    this.#say([who, note, unkept].filter(Boolean).join(" "));
    this.#draw();
  }

  /** @param {string} text */
  #say(text) {
    setText(find(this.#root, "[data-club-note]"), text);
  }

  #draw() {
    if (!this.#standings) return;
    const { racing } = this.#standings;
    const leaders = this.#standings[listedIn(this.#root)];
    setText(find(this.#root, "[data-club-field]"), racing ? ` · ${whoIsRacing({ racing, guests: 0 })}` : "");
    find(this.#root, "[data-club-all]").hidden = leaders.length < LEADERS || Boolean(this.#everyone);
    showLeaders(this.#root, { ...(this.#everyone ?? this.#standings), you: this.#own }, this.name);
  }
}
