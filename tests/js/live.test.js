import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { addRound, Recording, withPlaces, worthWatching } from "../../static/js/live/recording.js";
import { formatAgo, standingRows } from "../../static/js/live/rows.js";
import { WINNING } from "./vectors.js";

const PLACES = JSON.parse(readFileSync(new URL("../vectors/places.json", import.meta.url)));

/** The winning line at an even pace, without its last few moves if `short` says so. */
function entriesOf(timeMs, short = 0) {
  const line = WINNING.line.slice(0, WINNING.line.length - short);
  return line.map((move, index) => [move, (timeMs * (index + 1)) / line.length]);
}

function recordingOf(round, runs) {
  const news = { round, runs, cards: WINNING.cards, playing: [] };
  const recording = new Recording(news);
  recording.hear(news, null);
  return recording;
}

const rowsAt = (recording, clockMs, picked = null) =>
  standingRows(recording.standings(clockMs), recording.news.round, picked).map((row) =>
    [row.place, row.name, row.figure, row.detail].filter(Boolean).join(" "),
  );

for (const vector of PLACES) {
  test(vector.case, () => {
    const racers = vector.rounds.map((rounds, id) => ({
      id,
      total: rounds.reduce((total, round) => addRound(total, ...(round ?? [28, null])), [0, 0]),
    }));
    const placed = withPlaces(racers, vector.rounds[0].length).sort((a, b) => a.id - b.id);
    const places = placed.map(({ place }) => place);
    assert.deepEqual(places, vector.places);
  });
}

test("after the first round, a row shows the totals that sort it", () => {
  const recording = recordingOf(2, [
    [1, "Stuck", "guest", null, [0, 90_000], 0, entriesOf(20_000, 1)],
    [2, "Failed", "guest", null, [1, 180_000], 0, entriesOf(60_000)],
    [3, "Steady", "guest", null, [0, 70_000], 0, entriesOf(80_000)],
    [4, "Sprinter", "guest", null, [0, 170_000], 0, entriesOf(30_000)],
  ]);
  assert.deepEqual(rowsAt(recording, 180_000), [
    "1 Steady 2:30.0",
    "2 Sprinter 3:20.0",
    "3 Failed 1 left 4:00.0",
    "4 Stuck 1 left 4:30.0",
  ]);
});

test("a live round grows, and someone far behind has the place that the server gives", () => {
  const entries = entriesOf(60_000);
  const leader = (skipped, end) => [1, "Bo", "guest", 1, [0, 0], skipped, entries.slice(skipped, end)];
  const recording = recordingOf(1, [leader(0, 1)]);
  assert.deepEqual(rowsAt(recording, -1), ["Bo 28 left"]);
  recording.add([2, "Cy", "guest", 812, [0, 0], 0, entries.slice(0, 1)]);
  recording.hear({ ...recording.news, runs: [leader(1)] }, 2);
  assert.deepEqual(rowsAt(recording, 60_000, 2), ["1 Bo 1:00.0", "812 Cy 26 left"]);
  recording.hear({ ...recording.news, runs: [leader(entries.length)] }, null);
  assert.deepEqual(rowsAt(recording, 60_000), ["1 Bo 1:00.0"]);
});

test("the watchers' page prefers someone who is playing, and says how old a win is", () => {
  const standings = [0, 0, 28, 9].map((left, id) => ({ id, left, isPlaying: [1, 3].includes(id) }));
  const order = (picked) => worthWatching(standings, picked).map(({ id }) => id);
  assert.deepEqual(
    [order(null), order(2)],
    [
      [3, 0, 1, 2],
      [2, 3, 0, 1],
    ],
  );
  assert.equal(formatAgo(20_000), "now");
  assert.match(formatAgo(3.5 * 3_600_000), /^3\s?h.* ago$/);
});

test("a run is playing until its last move, also after three minutes, or while the server says so", () => {
  const recording = recordingOf(null, [
    [1, "Quick", "guest", null, [0, 0], 0, entriesOf(60_000)],
    [2, "Slow", "guest", null, [0, 0], 0, entriesOf(300_000)],
    [3, "Thinking", "guest", null, [0, 0], 0, entriesOf(20_000, 5)],
  ]);
  const playingAt = (clockMs) =>
    recording.standings(clockMs).flatMap(({ name, isPlaying }) => (isPlaying ? [name] : []));
  assert.deepEqual([playingAt(200_000), playingAt(300_000)], [["Slow"], []]);
  assert.equal(recording.standings(300_000).find(({ id }) => id === 2).timeMs, 300_000);
  recording.hear({ ...recording.news, playing: [3] }, null);
  assert.deepEqual(playingAt(300_000), ["Thinking"]);
});
