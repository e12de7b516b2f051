import assert from "node:assert/strict";
import { test } from "node:test";
import { steps } from "../../static/js/podium.js";
import { PODIUMS } from "./vectors.js";

const podium = (...places) =>
  steps(places.map((place, seat) => ({ seat, place, name: `p${seat}`, kind: "guest" }))).map(
    ({ place, name }) => `${place} ${name}`,
  );

test("a tie that runs off the podium shares one step", () => {
  for (const vector of PODIUMS) assert.deepEqual(podium(...vector.places), vector.steps);
});
