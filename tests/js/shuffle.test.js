import assert from "node:assert/strict";
import { test } from "node:test";
import "./browser.js";
import { dealAlone } from "../../static/js/offline/dealer.js";
import { dealCards } from "../../static/js/offline/shuffle.js";
import { SPARE_DEALS } from "../../static/js/offline/spare-deals.js";
import { DEALS } from "./vectors.js";

test("every deal of the vectors has the engine's cards", () => {
  for (const { deal, cards } of DEALS) assert.equal(dealCards(deal).join(" "), cards);
});

test("no spare deal comes again until the others have been dealt", () => {
  const { easy } = SPARE_DEALS[1];
  const round = () => easy.map(() => dealAlone({ random: "winnable", passes: 1, difficulty: "easy" }).deal);
  const first = round();
  assert.deepEqual(first.toSorted(), easy.toSorted());
  assert.deepEqual(round(), first);
});
