import "./browser.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { DAY_MS, dateAt } from "../../static/js/days.js";
import { gamesThatShowProgress } from "../../static/js/progress.js";

const NOW = Date.parse("2027-03-01T12:00Z");
const game = (receipt, daysAgo, timeMs, later = 0) => {
  const startedAt = NOW - daysAgo * DAY_MS + later;
  return { receipt, startedAt, daily: dateAt(startedAt), timeMs, played: true, passes: 3 };
};

test("a visitor sends each recent day's first try and their losses, but no replay that they won", () => {
  const games = [game("old", 56, 9), game("first", 2, 9), game("again", 2, 8, 1), game("lost", 2, null, 2)];
  assert.deepEqual(gamesThatShowProgress([...games, game(null, 1, 9)], NOW), [
    { receipt: "first", is_won: true },
    { receipt: "lost", is_won: false },
  ]);
});

test("years of games come to no more than the server takes", () => {
  const games = Array.from({ length: 2000 }, (_, n) => game(`r${n}`, 666 - Math.floor(n / 3), null, n));
  assert.ok(gamesThatShowProgress(games, NOW).length <= 68);
});
