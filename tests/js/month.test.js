import "./browser.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { buildingOf, stonesOf } from "../../static/js/calendar/building.js";
import { lightOf } from "../../static/js/calendar/scenery.js";

const daysOf = (length, isCleared, medals = {}) =>
  Array.from({ length }, (_, index) => index + 1).map((number) => ({
    number,
    isCleared: isCleared(number),
    medal: medals[number] ?? 0,
  }));

test("cleared days are laid from the ground up with no gap, and keep their medals", () => {
  const laid = stonesOf(daysOf(31, (number) => number % 3 === 0, { 6: 2 })).filter(({ day }) => day);
  assert.deepEqual(
    laid.map(({ row, day }) => [row, day.number, day.medal]),
    [3, 6, 9, 12, 15, 18, 21, 24, 27, 30].map((number) => [
      number > 21 ? 1 : 0,
      number,
      number === 6 ? 2 : 0,
    ]),
  );
});

test("a month of any length has a stone for each day, and its capstone takes every day", () => {
  for (const length of [28, 29, 30, 31]) {
    const whole = stonesOf(daysOf(length, () => true));
    assert.equal(new Set(whole.map(({ row, column }) => `${row} ${column}`)).size, length);
    assert.deepEqual([whole.at(-1).row, whole.at(-1).day.number], [6, length]);
    const unlaid = stonesOf(daysOf(length, (number) => number !== 9)).filter(({ day }) => !day);
    assert.deepEqual(unlaid, [{ row: 6, column: 0, day: null }]);
  }
});

test("the scene has the badges that the month has earned", () => {
  const badges = (cleared) =>
    buildingOf(
      "2027-02",
      daysOf(28, (number) => number <= cleared),
    ).badges.join();
  assert.deepEqual([4, 5, 27, 28].map(badges), [
    "",
    "Bronze",
    "Bronze,Silver,Gold",
    "Bronze,Silver,Gold,Perfect",
  ]);
});

test("each month of the year has a sky of its own", () => {
  const skies = Array.from({ length: 12 }, (_, index) => lightOf(index + 1).sky.join());
  assert.equal(new Set(skies).size, 12);
});
