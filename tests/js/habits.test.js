import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { HabitsLesson } from "../../static/js/lesson/habits.js";
import { isFirstLoss } from "../../static/js/lesson/offer.js";
import { dealCards } from "../../static/js/offline/shuffle.js";
import { freshStorage } from "./browser.js";

const DRILL = {
  cards: dealCards(1),
  line: ["Kh"],
  habit: "count_partners",
  safe: "5h+8c",
  losing: [{ move: "4d+9d", cards: ["9c"], message: "It loses." }],
};

function answer(...moves) {
  const lesson = new HabitsLesson(3);
  lesson.begin(DRILL);
  for (const move of moves) lesson.play(move);
  return lesson;
}

beforeEach(() => freshStorage());

test("a right first answer raises the level, a wrong one lowers it, and the browser keeps it", () => {
  assert.deepEqual(
    [1, 2, 3].map(() => answer("5h+8c").level),
    [2, 3, 3],
  );
  assert.equal(answer("4d+9d", "undo", "5h+8c").level, 2);
});

test("a wrong pair shows its reason, and has to be undone", () => {
  const lesson = answer("4d+9d");
  assert.deepEqual(lesson.remark, {
    text: "It loses. Undo, and try another pair.",
    marks: { reason: ["9c"] },
  });
  assert.throws(() => lesson.play("5h+8c"), /Undo/);
});

test("turning the stock is no answer", () => {
  assert.throws(() => answer("turn"), /Choose one of the pairs/);
});

test("only the first lost game offers the lesson, and only until it is opened", () => {
  const offers = (token) => isFirstLoss({ token });
  assert.deepEqual(["first", "first", "second"].map(offers), [true, true, false]);
  answer();
  assert.equal(offers("first"), false);
});
