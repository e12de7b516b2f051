import assert from "node:assert/strict";
import { test } from "node:test";
import { layOut } from "../../static/js/board/layout.js";

test("at any size every card is on the board, and the piles touch nothing", () => {
  for (let width = 280; width < 2600; width += 37) {
    for (let height = 200; height < 1500; height += 29) {
      const { cardWidth, cardHeight, places, stock, waste, discard } = layOut(width, height, width % 2 === 0);
      const piles = [stock, waste, discard];
      for (const spot of [...places, ...piles]) {
        const [across, down] = [(cardWidth * spot.scale) / 2, (cardHeight * spot.scale) / 2];
        const inside = Math.min(
          spot.x - across,
          width - spot.x - across,
          spot.y - down,
          height - spot.y - down,
        );
        assert.ok(inside >= 0, `${width} by ${height}`);
        for (const pile of piles.filter((each) => each !== spot)) {
          const apart =
            Math.abs(pile.x - spot.x) >= across + (cardWidth * pile.scale) / 2 ||
            Math.abs(pile.y - spot.y) >= down + (cardHeight * pile.scale) / 2;
          assert.ok(apart, `${width} by ${height}`);
        }
      }
    }
  }
});

test("no covered card shows between the two that cover it", () => {
  for (let width = 300; width < 2000; width += 37) {
    const { places, cardWidth } = layOut(width, 700, false);
    assert.ok(places[27].x - places[26].x <= cardWidth);
  }
});
