import assert from "node:assert/strict";
import { test } from "node:test";
import { formatClock, formatTime } from "../../static/js/format.js";

test("times round down, and grow an hour's field", () => {
  assert.deepEqual([-5, 59_999, 3_667_000].map(formatClock), ["0:00", "0:59", "1:01:07"]);
  assert.deepEqual([0, 67_499].map(formatTime), ["0:00.0", "1:07.4"]);
});
