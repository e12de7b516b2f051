import assert from "node:assert/strict";
import { test } from "node:test";
import { steps } from "../../static/js/podium.js";

const podium = (...places) =>
  steps(places.map((place, seat) => ({ seat, place, name: `p${seat}`, kind: "guest" }))).map(
    ({ place, name }) => `${place} ${name}`,
  );

test("a tie that runs off the podium shares one step", () => {
  assert.deepEqual(podium(1, 2, 3, 3), ["1 p0", "2 p1", "3 2 tied"]);
  assert.deepEqual(podium(1, 2, 2, 2), ["1 p0", "2 3 tied"]);
  assert.deepEqual(podium(1, 2, 2, 4), ["1 p0", "2 p1", "2 p2"]);
});
