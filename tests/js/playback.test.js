import assert from "node:assert/strict";
import { test } from "node:test";

import { Playback } from "../../static/js/playback.js";

function playbackOf(times) {
  const playback = new Playback();
  playback.add(times.map((ms) => ["turn", ms]));
  return playback;
}

test("each entry is played when the recorded clock reaches it", () => {
  const playback = playbackOf([1000, 1000, 2500]);
  playback.advance(999);
  assert.deepEqual([playback.step, playback.ms], [0, 999]);
  playback.advance(501);
  assert.deepEqual([playback.step, playback.ms], [2, 1500]);
  playback.advance(60_000);
  assert.deepEqual([playback.step, playback.ms, playback.isAtEnd], [3, 2500, true]);
});

test("an hour's pause takes five seconds", () => {
  const playback = playbackOf([3_600_000]);
  playback.advance(2500);
  assert.deepEqual([playback.step, playback.ms], [0, 1_800_000]);
  playback.advance(2500);
  assert.ok(playback.isAtEnd);
});

test("seeking stops at both ends", () => {
  const playback = playbackOf([700]);
  playback.seek(5);
  assert.deepEqual([playback.step, playback.ms], [1, 700]);
  playback.seek(-1);
  assert.deepEqual([playback.step, playback.ms], [0, 0]);
});
