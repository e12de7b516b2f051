import assert from "node:assert/strict";
import { test } from "node:test";
import { fire } from "./browser.js";

async function setUp(t) {
  // A copy of the module for each test, so that no timer outlives its mock.
  const { betweenTaps, putTapsFirst } = await import(`../../static/js/taps.js?${t.name}`);
  t.mock.timers.enable({ apis: ["setTimeout"] });
  const [board, done] = [new EventTarget(), []];
  putTapsFirst(board);
  return {
    done,
    ask: (name) => betweenTaps(() => done.push(name)),
    touch(type) {
      fire(type);
      board.dispatchEvent(new Event(type));
    },
  };
}

test("work waits from a press until 50 ms after its lift, and keeps its order", async (t) => {
  const { done, ask, touch } = await setUp(t);
  ask("before");
  touch("pointerdown");
  ask("clock");
  t.mock.timers.tick(140);
  touch("pointerup");
  ask("counters");
  t.mock.timers.tick(49);
  assert.deepEqual(done, ["before"]);
  t.mock.timers.tick(1);
  ask("after");
  assert.deepEqual(done, ["before", "clock", "counters", "after"]);
});

test("a drag does not hold work back for long", async (t) => {
  const { done, ask, touch } = await setUp(t);
  touch("pointerdown");
  ask("clock");
  assert.deepEqual(done, []);
  t.mock.timers.tick(150);
  assert.deepEqual(done, ["clock"]);
});

test("the next key or press finds the work done", async (t) => {
  const { done, ask, touch } = await setUp(t);
  touch("pointerup");
  ask("first");
  fire("keydown");
  assert.deepEqual(done, ["first"]);
  touch("pointerup");
  ask("second");
  touch("pointerdown");
  assert.deepEqual(done, ["first", "second"]);
});
