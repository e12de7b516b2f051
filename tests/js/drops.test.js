import assert from "node:assert/strict";
import { test } from "node:test";
import { withoutDrops } from "../../static/js/review/drops.js";

const times = (count, value) => Array(count).fill(value);

test("25 moves that were played offline at an even pace show that pace, and not a pause", () => {
  const stamped = [...times(10, 1000), 24_952, ...times(24, 2), ...times(10, 1000)];
  assert.deepEqual(withoutDrops(times(45, "turn"), stamped), {
    durations: times(45, 1000),
    droppedMs: 24_952,
  });
});

test("a real pause stays one, also before a press that undoes several moves", () => {
  for (const [move, after] of [
    ["turn", 400],
    ["undo", 2],
  ]) {
    const stamped = [1000, 9000, ...times(5, after)];
    assert.deepEqual(withoutDrops(times(7, move), stamped), { durations: stamped, droppedMs: 0 });
  }
});
