import assert from "node:assert/strict";
import { test } from "node:test";
import { expireIdle, post, visitorsParcels } from "../../static/js/outbox.js";
import {
  chargeVisitor,
  coachedDates,
  visitorsDays,
  visitorsFigures,
  visitorsPrice,
} from "../../static/js/records.js";
import { Shelf } from "../../static/js/shelf.js";
import { isKept, loadOptions } from "../../static/js/storage.js";
import { freshStorage } from "./browser.js";
import { WINNING } from "./vectors.js";

const HOUR = 3_600_000;
const MIDNIGHT = Date.parse("2026-12-26");
let serial = 0;

const attempt = (changes = {}) => ({
  token: `token ${++serial}`,
  id: null,
  deal: WINNING.deal,
  daily: null,
  passes: 3,
  cards: WINNING.cards,
  log: ["turn"],
  times: [1000],
  startedAt: MIDNIGHT - 12 * HOUR,
  clock: null,
  assisted: false,
  ...changes,
});

// What the first release wrote. Never edit this: every later release must read it.
const VERSION_1 = {
  "pyramid-race:options": '{"fourColour":true,"dim":false,"version":1}',
  "pyramid-race:records":
    '{"tallies":{"1":{"played":1,"won":0,"streak":0,"bestStreak":0,"bestTimeMs":null},"3":{"played":4,"won":3,"streak":1,"bestStreak":2,"bestTimeMs":81234}},"days":{"2026-12-20":{"state":"late","bestTimeMs":99000},"2026-12-24":{"state":"cleared","bestTimeMs":81234}},"counted":["k3j9x0a1"],"version":1}',
  "pyramid-race:game:guest:0:3":
    '{"token":"p0q8z7m2","id":null,"deal":0,"daily":"2026-12-25","passes":3,"cards":["5s","Qs","Kh","2c","Ks","5h","6h","Jd","7c","3s","Kc","Th","9h","6d","4c","5d","8h","6c","Qh","7h","Ah","4d","7s","9c","Js","2d","As","9s","3c","Tc","8s","Ts","2s","7d","9d","6s","4s","2h","3d","Jh","5c","Jc","Qd","8d","4h","3h","Kd","Td","8c","Qc","Ac","Ad"],"log":["2d+Js","turn"],"times":[2100,3400],"startedAt":1798200000000,"clock":"1798200000000:seal","assisted":false,"version":1}',
};

test("format version 1 stays readable", () => {
  freshStorage({ ...VERSION_1 });
  const figures = { played: 5, won: 3, win_rate: 0.6, streak: 1, best_streak: 2, best_time_ms: 81234 };
  assert.deepEqual(visitorsFigures(), figures);
  assert.equal(visitorsFigures(1).played, 1);
  assert.deepEqual(visitorsDays(), {
    "2026-12-20": { state: "late", bestTimeMs: 99000 },
    "2026-12-24": { state: "cleared", bestTimeMs: 81234 },
    "2026-12-25": { state: "tried", bestTimeMs: null },
  });
  assert.deepEqual(new Shelf("guest").load(0, 3).log, ["2d+Js", "turn"]);
  assert.deepEqual([loadOptions().fourColour, loadOptions().dim, loadOptions().sound], [true, false, false]);
});

test("an attempt counts once, however often it is reported", () => {
  freshStorage();
  const shared = attempt();
  post(shared, 70_000);
  post(shared, 70_000);
  post(attempt({ assisted: true }), 50_000);
  post(attempt({ startedAt: MIDNIGHT }), null);
  post(attempt({ log: [] }), null);
  const figures = { played: 3, won: 2, win_rate: 2 / 3, streak: 0, best_streak: 2, best_time_ms: 70_000 };
  assert.deepEqual(visitorsFigures(), figures);
});

test("a day without a move makes a visitor's game a loss", () => {
  freshStorage();
  const [shelf, open] = [new Shelf("guest"), attempt()];
  post(attempt({ startedAt: 0 }), 60_000);
  shelf.save(open);
  new Shelf("7").save(attempt({ id: 1 }));
  expireIdle(open.startedAt + 24 * HOUR);
  assert.deepEqual([shelf.all().length, visitorsFigures().played, visitorsFigures().streak], [1, 2, 1]);
  expireIdle(open.startedAt + 25 * HOUR);
  assert.deepEqual([shelf.all().length, visitorsFigures().played, visitorsFigures().streak], [0, 2, 0]);
});

test("damaged entries read as empty", () => {
  const wrecks = [
    "",
    "{",
    "null",
    "[]",
    '{"version":1}',
    '{"version":1,"tallies":{"3":{"played":"x","won":-1,"bestTimeMs":{}}},"days":{"2026-12-25":null},"counted":4,"dim":"no"}',
    VERSION_1["pyramid-race:game:guest:0:3"].replace("2d+Js", "Kh"),
    VERSION_1["pyramid-race:game:guest:0:3"].replace('"5s"', '"<b>"'),
  ];
  for (const wreck of wrecks) {
    freshStorage(Object.fromEntries(Object.keys(VERSION_1).map((key) => [key, wreck])));
    assert.deepEqual([new Shelf("guest").all(), visitorsDays(), loadOptions().dim], [[], {}, true], wreck);
    post(attempt(), 60_000);
    assert.deepEqual([visitorsFigures().played, visitorsFigures().best_time_ms], [1, 60_000], wreck);
  }
});

test("what a newer release wrote is left alone", () => {
  const newer = { "pyramid-race:records": '{"version":2}', "pyramid-race:game:guest:5:3": '{"version":2}' };
  const entries = freshStorage({ ...newer });
  post(attempt(), 60_000);
  expireIdle(MIDNIGHT);
  assert.deepEqual({ ...entries, ...newer }, { ...entries });
});

test("results with and without a receipt can all be claimed, the oldest first", () => {
  freshStorage({ ...VERSION_1 });
  post(attempt({ startedAt: MIDNIGHT }), null);
  post(attempt(), 60_000, "signed");
  const found = visitorsParcels().map(({ field }) => field);
  assert.deepEqual(found, ["records", "receipts", "games"]);
});

test("without storage, everything lasts as long as the page", () => {
  delete globalThis.localStorage;
  new Shelf("guest").save(attempt());
  post(attempt(), 60_000);
  assert.deepEqual([isKept(), visitorsFigures().played, visitorsFigures().won], [false, 2, 1]);
});

test("the coach costs a visitor the day once, and nothing after an unaided win", () => {
  freshStorage({ "pyramid-race:coached": '{"version":1,"dates":[7,"soon"]}' });
  post(attempt({ daily: "2026-12-25" }), 60_000);
  for (const date of ["2026-12-25", "2026-12-26", "2026-12-26"]) chargeVisitor(date);
  assert.deepEqual(coachedDates(), ["2026-12-26"]);
  assert.deepEqual(["2026-12-25", "2026-12-26", "2026-12-27"].map(visitorsPrice), ["free", "paid", "due"]);
});
