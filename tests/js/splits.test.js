import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { Emitter } from "../../static/js/emitter.js";
import { dealCards } from "../../static/js/offline/shuffle.js";
import { recordResult } from "../../static/js/records.js";
import { gainOf, Splits, splitsOf } from "../../static/js/solo/splits.js";
import { freshStorage } from "./browser.js";
import { GAMES } from "./vectors.js";

const [FIRST, OTHER] = GAMES.filter(({ status }) => status === "won").map(({ deal, moves }) => ({
  deal,
  passes: 3,
  cards: dealCards(deal),
  log: moves.split(" "),
}));

beforeEach(() => freshStorage());

/** Plays wins on one table. Returns each one's gain, and the gap that its last split showed. */
function playInTurn(wins, fields = {}) {
  const session = new Emitter();
  const splits = new Splits(session, "guest");
  return wins.map(([game, seconds, told], number) => {
    const times = game.log.map((_, index) => Math.round((seconds * 1000 * (index + 1)) / game.log.length));
    session.attempt = {
      ...game,
      times,
      token: `t${number}`,
      owner: "guest",
      daily: null,
      startedAt: number,
      ...fields,
    };
    const win = { status: "won", time_ms: seconds * 1000, ...told };
    session.emit("ended", win);
    recordResult(session.attempt, win.time_ms, { receipt: "signed" });
    return [gainOf(session.attempt, win), splits.latest?.gap];
  });
}

test("a visitor's best at a deal outlasts their wins at other deals", () => {
  assert.deepEqual(
    playInTurn([
      [FIRST, 36],
      [OTHER, 50],
      [FIRST, 49],
      [FIRST, 39],
      [FIRST, 35],
    ]),
    [
      [null, undefined],
      [null, undefined],
      [null, "13.0 s behind"],
      [null, "3.0 s behind"],
      [1000, "1.0 s ahead"],
    ],
  );
});

test("a player's best is the one that the server has, though it was set on another device", () => {
  const wins = [49, 39, 35].map((seconds) => [FIRST, seconds, { earlier_best_ms: 36_000 }]);
  assert.deepEqual(playInTurn(wins, { id: 7, owner: 1 }), [
    [null, undefined],
    [null, undefined],
    [1000, undefined],
  ]);
});

test("a split that is undone is timed again", () => {
  assert.deepEqual(
    splitsOf([
      [1, 26],
      [2, 24],
      [3, 26],
      [9, 24],
      [10, 22],
      [11, 20],
    ]),
    [9, 11],
  );
});
