import assert from "node:assert/strict";
import { test } from "node:test";
import { dateAt, streakOf } from "../../static/js/days.js";
import { recordResult, visitorsDays, visitorsFigures, visitorsPrice } from "../../static/js/records.js";
import { freshStorage } from "./browser.js";
import { RECORDS } from "./vectors.js";

for (const { name, now, games, ...expected } of RECORDS) {
  test(name, () => {
    freshStorage();
    for (const { started, daily, time_ms: timeMs, passes = 3, assisted = false } of games) {
      const attempt = { token: started, startedAt: Date.parse(started), log: ["turn"], times: [0] };
      recordResult({ ...attempt, daily, passes, assisted }, timeMs, {});
    }
    const days = Object.entries(visitorsDays()).map(([date, day]) => [date, [day.state, day.bestTimeMs]]);
    const found = {
      figures: visitorsFigures(),
      days: Object.fromEntries(days),
      streak: Object.values(streakOf(visitorsDays(), Date.parse(now))),
      price: visitorsPrice(dateAt(Date.parse(now))),
    };
    assert.deepEqual(found, expected);
  });
}

test("the oldest results are folded into the summary, and no figure is lost", () => {
  const stored = freshStorage();
  const games = 2005;
  for (let index = 0; index < games; index++) {
    const attempt = { token: `game${index}`, startedAt: index * 600_000, log: ["turn"], times: [0] };
    recordResult({ ...attempt, daily: null, passes: 3, assisted: false }, 50_000 + index, {});
  }
  const { played, won, best_time_ms: best } = visitorsFigures();
  assert.deepEqual([played, won, best], [games, games, 50_000]);
  assert.ok(Object.keys(stored).filter((key) => key.includes("result:")).length < games);
});
