import assert from "node:assert/strict";
import { test } from "node:test";
import "./browser.js";
import { dealCards } from "../../static/js/offline/shuffle.js";
import { Game, Position } from "../../static/js/rules.js";
import { Advice, marksOf } from "../../static/js/solo/advice.js";
import { describeStuck } from "../../static/js/table/stuck.js";

const start = Game.fromCards(dealCards(1)).play("Kh");

function advised(changes) {
  const why = { move: "5h+8c", kind: "no_partner", cards: [], better: "turn", aim: ["4d", "9c"], ...changes };
  const advice = new Advice();
  advice.add(start.line, why, "The reason.", marksOf(why));
  return advice;
}

test("the reason shows in its own position, however the player comes back to it", () => {
  const { notice, marks } = advised().at(start.replay(["turn", "undo", "undo", "Kh"]));
  assert.deepEqual([notice.text, marks.played, marks.better], ["The reason.", "5h+8c", "turn"]);
  assert.deepEqual(advised().at(start.play("undo")), { notice: null, marks: {} });
});

test("later on, a pair is marked as losing only if no number of passes would save it", () => {
  assert.deepEqual(advised().at(start.play("turn")).marks.played, ["5h", "8c"]);
  assert.deepEqual(advised({ kind: "passes" }).at(start.play("turn")).marks.played, []);
});

test("the aim stays until one of its cards goes", () => {
  assert.equal(advised().at(start.play("turn")).notice.text, "Aim to pair 4♦ with 9♣.");
  assert.equal(advised().at(start.play("4d+9d")).notice, null);
});

test("the stuck notice names the pyramid's free cards, and not the waste's", () => {
  const cards = ["As", "6s", "Td"];
  const stuck = (pyramid) => describeStuck(new Position(cards, 1, pyramid, ["2c"], 1));
  assert.equal(stuck(0b001), "You’re stuck. Only A♠ is free, and no Queen can be reached.");
  assert.match(stuck(0b111), /6♠ and 10♦ are free, but no partner/);
});
