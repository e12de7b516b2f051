import assert from "node:assert/strict";
import { test } from "node:test";
import { dealCards } from "../../static/js/offline/shuffle.js";
import { Game, IllegalMove, Position } from "../../static/js/rules.js";
import { DEALS, GAMES, WINNING } from "./vectors.js";

const perft = (position, depth) =>
  depth ? position.legalMoves().reduce((sum, move) => sum + perft(position.play(move), depth - 1), 0) : 1;

test("the move tree of each deal has the known size", () => {
  for (const { cards, perft: counts } of DEALS) {
    for (const [depth, count] of Object.entries(counts ?? {})) {
      assert.equal(perft(new Position(cards.split(" ")), Number(depth)), count);
    }
  }
});

test("played games end as the vectors say", () => {
  for (const { deal, moves, passes, ...end } of GAMES) {
    const { position } = Game.fromCards(dealCards(deal), passes).replay(moves.split(" "));
    const found = {
      status: position.status,
      left: position.left,
      pass: position.passNumber,
      stock: position.stock.length,
      waste_top: position.waste.at(-1) ?? null,
      legal: position.legalMoves().sort(),
    };
    assert.deepEqual(found, { ...end, legal: end.legal.toSorted() }, `deal ${deal}`);
  }
});

test("undo and redo cross a recycle, and a third recycle is refused", () => {
  const turns = (count) => Array(count).fill("turn");
  const state = ({ position }) => [position.passNumber, position.waste.length];
  const { cards } = WINNING;
  const game = Game.fromCards(cards).replay(turns(26));
  assert.deepEqual(game.position.waste, [cards[28]]);
  assert.deepEqual(state(game.play("undo")), [2, 0]);
  assert.deepEqual(state(game.replay(["undo", "undo"])), [1, 24]);
  assert.deepEqual(game.replay(["undo", "undo", "redo", "redo"]).position, game.position);
  assert.throws(() => game.replay(turns(48)).play("turn"), /last pass/);
});

test("a new move empties the redo list, and the log keeps everything", () => {
  const game = Game.fromCards(WINNING.cards).replay(["7s+6s", "undo", "turn"]);
  assert.deepEqual([game.log, game.line, game.canRedo], [["6s+7s", "undo", "turn"], ["turn"], false]);
});

test("a win is final", () => {
  const game = Game.fromCards(WINNING.cards).replay(WINNING.line);
  for (const move of ["undo", "redo", "turn"]) assert.throws(() => game.play(move), IllegalMove);
});

test("illegal and unreadable moves are refused", () => {
  const game = Game.fromCards(WINNING.cards);
  assert.throws(() => game.play("6s+Qs"), /6 \+ 12 = 18/);
  for (const move of ["Ks", "6s", "6s+6s", "6s+7s+3s", "", "+", "undo", "redo"]) {
    assert.throws(() => game.play(move), IllegalMove, move);
  }
});

test("a buried partner keeps the game alive only while it can be reached", () => {
  // One card is left, and its partner is on the waste, about to be buried.
  let game = Game.fromCards(WINNING.cards).replay(WINNING.line.slice(0, -1));
  while (game.position.status === "playing") game = game.play("turn");
  assert.deepEqual([game.position.status, game.position.passNumber], ["stuck", 3]);
  assert.equal(game.play("undo").position.status, "playing");
});
