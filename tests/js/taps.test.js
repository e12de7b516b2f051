import assert from "node:assert/strict";
import { test } from "node:test";
import { fire } from "./browser.js";

async function setUp(t) {
  // A copy of the module for each test, so that no timer outlives its mock.
  const { betweenTaps, putTapsFirst } = await import(`../../static/js/taps.js?${t.name}`);
  t.mock.timers.enable({ apis: ["setTimeout"] });
  const [board, frames, done] = [new EventTarget(), [], []];
  globalThis.requestAnimationFrame = (callback) => frames.push(callback);
  putTapsFirst(board);
  return {
    done,
    ask: (name) => betweenTaps(() => done.push(name)),
    touch: (type) => board.dispatchEvent(new Event(type)),
    paint() {
      for (const callback of frames.splice(0)) callback();
      t.mock.timers.tick(1);
    },
  };
}

test("work waits from a press until its tap is painted, and keeps its order", async (t) => {
  const { done, ask, touch, paint } = await setUp(t);
  ask("before");
  touch("pointerdown");
  ask("clock");
  t.mock.timers.tick(140);
  touch("pointerup");
  ask("counters");
  t.mock.timers.tick(40);
  assert.deepEqual(done, ["before"]);
  paint();
  ask("after");
  assert.deepEqual(done, ["before", "clock", "counters", "after"]);
});

test("neither a drag nor a page that stops painting holds work back for long", async (t) => {
  const { done, ask, touch } = await setUp(t);
  for (const type of ["pointerdown", "pointerup"]) {
    touch(type);
    ask(type);
    assert.notEqual(done.at(-1), type);
    t.mock.timers.tick(150);
    assert.equal(done.at(-1), type);
  }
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
