// The reader of an embedded club: their nickname, their secret in place of a cookie, and the club's table.

import { phaseOf } from "../days.js";
import { find, setText } from "../dom.js";
import { results } from "../records.js";
import { Socket } from "../socket.js";
import { showBestTimes } from "../standings.js";
import { isKept, read, write } from "../storage.js";
import { betweenTaps } from "../taps.js";

/** @import { ClubStandings } from "../standings.js" */

const RECEIPTS_AT_ONCE = 50;

export class Reader {
  /** @type {string | undefined} Their name in the club, if they have joined it. */ name;
  #root;
  #solo;
  #keeper;
  /** @type {ClubStandings | null} */ #standings = null;

  /** @param {HTMLElement} root @param {import("./solo.js").Solo} solo */
  constructor(root, solo) {
    this.#root = root;
    this.#solo = solo;
    this.key = String(root.dataset.club);
    this.#keeper = /** @type {import("./keepers.js").FrameKeeper} */ (solo.keeper);
    this.#keeper.secret = read("reader").secret;
    // A game that began before they joined ends with a receipt.
    solo.session.on("ended", ({ receipt }) => receipt && this.name && this.#ask({}));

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
      this.#standings = standings;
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
    const question = { title: "Leave this table?", text: "Your results will go from it.", yes: "Leave" };
    if (await this.#solo.table.ask(question)) this.#ask({ leave: true });
  }

  /** @param {object} wish */
  async #ask(wish) {
    const [{ session }, { secret }] = [this.#solo, this.#keeper];
    const open = results().filter(({ daily }) => daily && phaseOf(daily, session.socket.now()) !== "closed");
    const receipts =
      "secret" in wish ? [] : open.flatMap(({ receipt }) => receipt ?? []).slice(-RECEIPTS_AT_ONCE);
    const body = JSON.stringify({ secret, receipts, ...wish });
    const request = { method: "POST", credentials: /** @type {const} */ ("omit"), body };
    const response = await fetch(`/clubs/${this.key}/reader`, request).catch(() => null);
    const answer = await response?.json().catch(() => null);
    if ("secret" in wish && response?.ok && !answer?.name)
      return this.#say("That link holds no place in this club.");
    if (response?.ok && answer) {
      this.name = answer.name ?? undefined;
      this.#keeper.secret = answer.secret;
      find(this.#root, '[data-text="place"]').setAttribute("value", answer.link ?? "");
      write("reader", { secret: answer.secret });
      // The server learns whose game it is from a start.
      if (answer.secret !== secret) session.askAgain();
    }
    this.#show();
    if (!response?.ok) this.#say(answer?.message ?? "The server is out of reach. Try again.");
  }

  #show() {
    find(this.#root, "[data-club-join]").hidden = Boolean(this.name);
    find(this.#root, "[data-club-place]").hidden = !this.name;
    const unkept = isKept()
      ? ""
      : "Storage is blocked, so keep your private link to come back under this name.";
    this.#say([this.name && `You are \u2068${this.name}\u2069.`, unkept].filter(Boolean).join(" "));
    this.#draw();
  }

  /** @param {string} text */
  #say(text) {
    setText(find(this.#root, "[data-club-note]"), text);
  }

  #draw() {
    if (!this.#standings) return;
    const { racing, best } = this.#standings;
    setText(find(this.#root, "[data-club-field]"), racing ? ` · ${racing} racing` : "");
    showBestTimes(this.#root, { best }, this.name);
  }
}
