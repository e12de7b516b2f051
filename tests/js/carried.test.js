import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { receiptsIn, takeCarried } from "../../static/js/carried.js";
import { keepLink } from "../../static/js/carry.js";
import { mayHave } from "../../static/js/handover.js";
import { post } from "../../static/js/outbox.js";
import { coachedDates, results } from "../../static/js/records.js";
import { write } from "../../static/js/storage.js";
import { freshStorage } from "./browser.js";

const [TODAY, MINUTE] = ["2026-12-25", 60_000];
let now,
  signed,
  uploads,
  questions,
  serial = 0;

/** The frame's reader ends a game, which the server signs. */
function play(timeMs, more = {}) {
  const token = `t${++serial}`;
  const receipt = `.signed:${token}`;
  const game = { token, daily: TODAY, passes: 3, log: ["turn"], times: [1], startedAt: now, ...more };
  signed[receipt] = { ...game, token: `signed-${token}`, timeMs, receipt };
  post({ ...game, owner: "guest" }, timeMs, receipt);
  now += 2 * MINUTE;
  return receipt;
}

const linked = () => receiptsIn(new URL(keepLink(TODAY, "https://site.test/")).hash);

const arrive = (receipts, player, answer) =>
  takeCarried(receipts, player, now, async (games, cost) => {
    questions.push([games.length, cost]);
    return answer;
  });

beforeEach(() => {
  freshStorage();
  [now, signed, uploads, questions] = [Date.parse(`${TODAY}T12:00Z`), {}, [], []];
  globalThis.fetch = async (path, { body }) => {
    const sent = JSON.parse(body);
    if (path === "/play/claim") uploads.push(...sent.receipts);
    const games = sent.receipts.map((receipt) => signed[receipt]);
    const described = games.every(Boolean) ? { games } : { message: "This link is damaged." };
    return { json: async () => (path === "/play/claim" ? { refused: [] } : described) };
  };
});

test("the link carries the day's first try and best time, and a win from each earlier day", () => {
  const [, streak] = [null, MINUTE, MINUTE / 2].map((timeMs) => play(timeMs, { daily: "2026-12-23" }));
  const yesterdays = [null, MINUTE].map((timeMs) => play(timeMs, { daily: "2026-12-24" }));
  const first = play(null);
  assert.equal(keepLink(TODAY, "/"), "");
  const [helped, best] = [play(MINUTE / 2, { assisted: true }), play(MINUTE), play(1.5 * MINUTE)];
  assert.deepEqual(new Set(linked()), new Set([streak, ...yesterdays, first, helped, best]));
});

for (const player of [null, 7]) {
  test(`after a no, nothing is stored or sent for ${player ? "a player" : "a visitor"}`, async () => {
    const receipts = [play(MINUTE, { coached: true })];
    const stored = freshStorage();
    assert.equal(await arrive(receipts, player, false), false);
    assert.deepEqual([questions, uploads, Object.keys(stored)], [[[1, "rank"]], [], []]);
  });
}

test("a visitor's yes keeps the games, and covers a prompt sign-up but not a later sign-in", async () => {
  const receipts = [play(null), play(MINUTE)];
  freshStorage();
  assert.equal(await arrive(receipts, null, true), true);
  assert.deepEqual(linked(), receipts);
  assert.ok(results().every((game) => mayHave(7, game, now) && !mayHave(7, game)));
  assert.equal(await arrive(receipts, null, true), false);
  assert.deepEqual([questions, uploads], [[[2, "first_try"]], []]);
});

test("the coach's price comes along", async () => {
  const receipts = [play(MINUTE, { coached: true, assisted: true })];
  freshStorage();
  await arrive(receipts, null, true);
  assert.deepEqual(coachedDates(), [TODAY]);
});

test("a player's yes sends those games alone, even after a no to later ones", async () => {
  const receipts = [play(MINUTE)];
  freshStorage();
  const strangers = play(null);
  write("declined:7", { upTo: now });
  await arrive(receipts, 7, true);
  assert.deepEqual([uploads, results().map(({ receipt }) => receipt)], [receipts, [strangers]]);
});

test("a game that the frame has already stored here is not counted twice", async () => {
  const receipts = [play(MINUTE)];
  assert.equal(await arrive(receipts, null, true), false);
  await arrive(receipts, 7, true);
  assert.deepEqual([uploads, results()], [receipts, []]);
});

test("a damaged link says so, and asks nothing", async () => {
  await assert.rejects(arrive(receiptsIn("#keep=.sig%"), 7, true), /link is damaged/);
  assert.deepEqual([questions, receiptsIn("#keep="), receiptsIn("#deal=1&keep=x")], [[], [], []]);
});
