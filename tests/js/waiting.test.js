// What a page does for someone who is waiting for a race: timers, the screen, sounds and the cup on offer.

import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate as settle } from "node:timers/promises";
import { fire } from "./browser.js";

const setNavigator = (value) => Object.defineProperty(globalThis, "navigator", { value, configurable: true });
setNavigator({ languages: ["en-GB"] });

const { cupLabel } = await import("../../static/js/solo/cards.js");
const { CupTimes } = await import("../../static/js/solo/next-cup.js");
const { playSound } = await import("../../static/js/table/sound.js");
const { repeatOnTime } = await import("../../static/js/timers.js");
const { keepAwake } = await import("../../static/js/wake-lock.js");

const MINUTE = 60_000;

test("a repeating timer is never set by a timer, which a hidden tab would run once a minute", (t) => {
  const [messages, timers] = [[], []];
  t.mock.method(globalThis, "setTimeout", (run) => timers.push(run));
  globalThis.MessageChannel = class {
    port1 = {};
    port2 = { postMessage: () => messages.push(() => this.port1.onmessage()) };
  };
  let runs = 0;
  repeatOnTime(() => runs++, 100);
  for (let turn = 0; turn < 10; turn++) {
    messages.pop()();
    timers.pop()();
    assert.deepEqual([timers.length, messages.length], [0, 1]);
  }
  assert.equal(runs, 10);
});

test("the screen is kept on while that is wanted, and again after the page was hidden", async () => {
  const held = new Set();
  async function request() {
    const lock = { release: () => held.delete(lock) };
    held.add(lock);
    return lock;
  }
  async function locksAfter(step) {
    step();
    await settle();
    return held.size;
  }
  const hide = (hidden) => {
    document.hidden = hidden;
    fire("visibilitychange");
  };
  setNavigator({ wakeLock: { request } });
  assert.equal(await locksAfter(() => [keepAwake(), keepAwake()]), 1);
  assert.equal(await locksAfter(() => hide(true)), 0);
  assert.equal(await locksAfter(() => hide(false)), 1);
  assert.equal(await locksAfter(() => [keepAwake(false), keepAwake(), keepAwake(false)]), 0);
  for (const navigator of [{}, { wakeLock: { request: () => Promise.reject(new Error("Saving power")) } }]) {
    setNavigator(navigator);
    assert.equal(await locksAfter(() => [keepAwake(), keepAwake(false)]), 0);
  }
});

test("sounds that were missed before the first tap are dropped, and the tap's own is played", async (t) => {
  let [now, tap] = [0, null];
  const tapped = new Promise((resolve) => {
    tap = resolve;
  });
  const pitches = [];
  const ignore = () => {};
  t.mock.method(performance, "now", () => now);
  globalThis.AudioContext = class {
    state = "suspended";
    resume = () => tapped;
  };
  globalThis.GainNode = class {
    gain = { setValueAtTime: ignore, linearRampToValueAtTime: ignore, exponentialRampToValueAtTime: ignore };
    connect = ignore;
  };
  globalThis.OscillatorNode = class {
    constructor(context, { frequency }) {
      Object.assign(this, {
        context,
        start: () => pitches.push(frequency),
        stop: ignore,
        connect: (to) => to,
      });
    }
  };
  for (now = 0; now < 5000; now += 1000) playSound("count");
  playSound("overtake");
  tap();
  await settle();
  assert.deepEqual(pitches, [880, 1319]);
});

test("the home page offers a cup that is on, until it is over", async (t) => {
  const [first, second] = [100 * MINUTE, 600 * MINUTE];
  let current = first;
  const fetch = t.mock.method(globalThis, "fetch", async () => Response.json({ starts_at: current }));
  const cups = new CupTimes([first, second]);
  async function offeredAt(now) {
    await cups.check(now);
    return cups.toOffer(now);
  }
  assert.equal(cupLabel({ cup: await offeredAt(first - MINUTE) }), "Enter the cup: 1:00");
  assert.equal(cupLabel({ cup: await offeredAt(first + 5000) }), "The cup is on now");
  current = second;
  assert.equal((await offeredAt(first + 6000)).startsAt, first);
  assert.equal((await offeredAt(first + MINUTE)).startsAt, second);
  await offeredAt(first + 2 * MINUTE);
  assert.equal(fetch.mock.callCount(), 2);
});

test("a cup on another day is given with its date", () => {
  const now = new Date(2030, 0, 1, 20).getTime();
  const labelAfter = (inMs) => cupLabel({ cup: { startsAt: now + inMs, inMs } });
  assert.match(labelAfter(60 * MINUTE), /^Next cup at 21:00/);
  assert.match(labelAfter(360 * MINUTE), /^Next cup: Wed,? 2 Jan/);
});
