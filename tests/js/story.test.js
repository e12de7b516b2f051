import assert from "node:assert/strict";
import { test } from "node:test";
import { dealCards } from "../../static/js/offline/shuffle.js";
import { stepsOf, summarise, turningPoint } from "../../static/js/review/story.js";

const review = (log, winnable, slips = []) =>
  stepsOf({ cards: dealCards(24), passes: 3, log, winnable, slips });

test("a losing move that was redone is shown as its cards, with its reason", () => {
  const slips = [1, 3].map((index) => ({ index, better: "turn", why: { message: "The reason." } }));
  const steps = review(["As+Qh", "3s+Td", "undo", "redo"], [true, true, false, true, false], slips);
  assert.equal(turningPoint(steps).played, "3s+Td");
  assert.deepEqual(summarise(steps, null), ["Move 2 lost the game", "The reason."]);
});

test("a game that was given up with a win in reach blames no move", () => {
  assert.equal(summarise(review(["turn"], [true, true]), null)[0], "This game could still be won");
});

test("a search that ran out of time blames no move", () => {
  assert.equal(summarise(review(["turn", "turn"], [true, null, false]), null)[0], "Too hard to judge");
});
