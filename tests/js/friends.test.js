import assert from "node:assert/strict";
import { test } from "node:test";
import { friendsLine } from "../../static/js/solo/friends.js";

const said = (friends) => friendsLine({ beat: [], lost_to: [], ...friends }).replace(/[\u2068\u2069]/g, "");

test("a result names each side that has anyone on it", () => {
  assert.equal(said({ beat: ["Ada", "Bo"] }), "Your first try beat Ada and Bo.");
  assert.equal(
    said({ beat: ["Ada"], lost_to: ["Bo", "Cy", "Di"], lost_to_more: true }),
    "Your first try beat Ada. Ahead of you: Bo, Cy, Di and others.",
  );
});
