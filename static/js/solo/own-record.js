// The player's figures, week and rivals, kept up to date with one request. Another tab may sign them up, finish
// their game or hand it in.

import { Emitter } from "../emitter.js";
import { results } from "../records.js";
import { read, watch } from "../storage.js";
import { keeperFor } from "./keepers.js";

/** @import { Page, Solo } from "./solo.js" */

/** Emits `figures` with their number of passes, and `week` with the date of its standing. */
class OwnRecord extends Emitter {
  /** @type {Promise<unknown> | undefined} */ #latest;
  /** @type {((withDay: boolean) => void) | undefined} */ #ask;

  /** @param {Solo} solo @param {Page} page */
  follow(solo, page) {
    const { session } = solo;
    let [asked, isDayStale] = [0, false];

    /** A visitor's record goes to the server once they are a player, and the game on the table is handed in. */
    function keeperNow() {
      const { player } = read("visitor");
      if (page.player || page.is_framed || !player || !session.result) return solo.keeper;
      const isKeptHere = results().some(({ token }) => token === session.attempt?.token);
      return isKeptHere ? solo.keeper : keeperFor({ ...page, player });
    }

    /** @param {number} turn */
    const load = async (turn) => {
      // A batch of games leaves storage one by one, and a restart ends one game as it starts the next.
      await new Promise((resume) => setTimeout(resume));
      if (turn !== asked) return;
      const passes = session.attempt?.passes ?? page.passes ?? 3;
      const date = isDayStale ? page.daily?.date : undefined;
      const record = await keeperNow().record(passes, date, session.socket.now());
      if (!record || turn !== asked) return;
      isDayStale = false;
      this.emit("figures", record.figures, passes);
      if (!record.week || date !== page.daily?.date) return;
      page.rivals = record.rivals;
      this.emit("week", record.week, date);
    };
    this.#ask = (withDay) => {
      isDayStale ||= withDay;
      this.#latest = load(++asked);
    };

    const refreshAll = () => this.#ask?.(true);
    session.on("ended", refreshAll);
    session.on("game", () => session.result && refreshAll());
    addEventListener("games-saved", refreshAll);
    watch((name, removed) => removed && /^(result|outbox):/.test(name) && refreshAll());
  }

  refreshFigures() {
    this.#ask?.(false);
  }

  /** Waits until no answer is on its way. */
  async settled() {
    let awaited;
    while (awaited !== this.#latest) {
      awaited = this.#latest;
      await awaited;
    }
  }
}

export const ownRecord = new OwnRecord();
