import assert from "node:assert/strict";
import { test } from "node:test";
import { phaseOf, streakOf } from "../../static/js/days.js";
import { challengeVerdict, chooseRivals, runsToRace, verdict } from "../../static/js/solo/field.js";

const runner = (kind, left) => ({ key: `${kind} ${left}`, kind, name: kind, left, timeMs: 0 });
const chosen = (others, left, inView) => chooseRivals(others, left, 3, inView).map(({ key }) => key);
const pacers = [10, 20, 24].map((left) => runner("computer", left));

test("people come before recordings, and those before computers, each the nearest first", () => {
  const others = [...pacers, runner("ghost", 15), runner("rival", 2)];
  assert.deepEqual(chosen(others, 20), ["rival 2", "ghost 15", "computer 20"]);
  const crowd = [1, 9, 18, 21, 27].map((left) => runner("rival", left));
  assert.deepEqual(chosen([...pacers, ...crowd], 20), ["rival 21", "rival 18", "rival 27"]);
});

test("when all the people are out of reach, one row goes to a recording that is near, but never to a computer", () => {
  const experts = [1, 2, 3].map((left) => runner("rival", left));
  assert.deepEqual(chosen([...experts, runner("ghost", 23)], 25), ["rival 3", "rival 2", "ghost 23"]);
  assert.deepEqual(chosen([...experts, ...pacers], 25), ["rival 3", "rival 2", "rival 1"]);
});

test("followed players come first, and computers race only while nobody else has a run", () => {
  const crowd = [18, 19, 20].map((left) => ({ ...runner("rival", left), isMember: true }));
  assert.equal(chosen([...crowd, { ...runner("ghost", 15), isFollowed: true }], 20)[0], "ghost 15");
  assert.equal(runsToRace([{ kind: "you" }], pacers).length, 4);
  assert.deepEqual(runsToRace([{ kind: "leader" }], pacers), [{ kind: "leader" }]);
});

test("a rival in view is not dropped for one who is barely nearer", () => {
  const crowd = [17, 18, 19, 20].map((left) => runner("rival", left));
  assert.ok(!chosen(crowd, 20, crowd.slice(0, 3)).includes("rival 20"));
});

test("the result names whom a time beat, and the next to catch", () => {
  const times = [40, 60, 120, 240].map((seconds) => ({ name: `n${seconds}`, timeMs: seconds * 1000 }));
  const said = (seconds) =>
    verdict(seconds * 1000, times)
      .join(" ")
      .replace(/[\u2068\u2069]/g, "");
  assert.equal(said(90), "You beat n120 and n240. Next to catch: n60, 1:00.0.");
  assert.equal(said(30), "You beat n40 and 3 more.");
  assert.equal(said(300), "Next to catch: n240, 4:00.0.");
});

test("a day is open, then in its hour of grace, then closed, and a streak stands while it can be caught up", () => {
  const days = { "2026-12-24": { state: "cleared" } };
  for (const [moment, phase, current] of [
    ["2026-12-25T23:59:59Z", "open", 1],
    ["2026-12-26T00:00:00Z", "grace", 1],
    ["2026-12-26T01:00:01Z", "closed", 1],
    ["2026-12-27T00:00:00Z", "closed", 0],
  ]) {
    const now = Date.parse(moment);
    assert.deepEqual([phaseOf("2026-12-25", now), streakOf(days, now).current], [phase, current]);
  }
});

test("a challenge is settled by the times as they are shown", () => {
  const said = (ms) => challengeVerdict(ms, { name: "ada", time_ms: 67_450 }).replace(/[\u2068\u2069]/g, "");
  assert.equal(said(63_210), "You win by 4.2 s! ada took 1:07.4.");
  assert.equal(said(67_499), "A tie: ada took 1:07.4 too.");
  assert.equal(said(140_000), "ada wins by 1:12.6, with 1:07.4.");
  assert.equal(said(null), "ada wins, with 1:07.4.");
});
