import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { notePlayedHere } from "../../static/js/handover.js";
import { post } from "../../static/js/outbox.js";
import { visitorsDays, visitorsFigures } from "../../static/js/records.js";
import { Membership } from "../../static/js/solo/membership.js";
import { read, write } from "../../static/js/storage.js";
import { freshStorage } from "./browser.js";

const [TODAY, MINUTE] = ["2026-12-25", 60_000];
let now,
  wishes,
  questions,
  answers,
  serial = 0;

/** A visitor or a reader wins today's deal in the frame. */
function win({ inThisTab }) {
  const token = `t${++serial}`;
  const game = { token, owner: "guest", daily: TODAY, passes: 3, log: ["turn"], times: [1], startedAt: now };
  post(game, MINUTE, `receipt ${token}`);
  if (inThisTab) notePlayedHere(token);
  now += 2 * MINUTE;
  return `receipt ${token}`;
}

const membership = () =>
  new Membership("key", {
    now: () => now,
    playAs() {},
    async ask(question) {
      questions.push(question);
      return answers.shift();
    },
  });

const sent = () => [...new Set(wishes.flatMap(({ receipts }) => receipts ?? []))];

beforeEach(() => {
  freshStorage();
  [now, wishes, questions, answers] = [Date.parse(`${TODAY}T12:00Z`), [], [], []];
  [globalThis.self, globalThis.top] = ["the frame", "its host"];
  const names = {};
  globalThis.fetch = async (_, { body }) => {
    const wish = JSON.parse(body);
    wishes.push(wish);
    const isCode = wish.nickname === "BCDF-GHJK";
    if (isCode && !wish.yes) return { ok: true, json: async () => ({ question: { title: "Are you Mia?" } }) };
    const secret = isCode ? wish.spare_secret : wish.secret;
    if (wish.nickname || wish.leave) names[secret] = isCode ? "Mia" : wish.nickname;
    const dates = names[secret] === "Mia" ? ["2026-12-24"] : [];
    const answer = { secret, name: names[secret] ?? null, link: "link", streak_dates: dates };
    return { ok: true, json: async () => answer };
  };
});

test("a win that was just played in this tab comes along unasked", async () => {
  const receipt = win({ inThisTab: true });
  await membership().join("Ann");
  assert.deepEqual([questions, sent(), visitorsFigures().won], [[], [receipt], 1]);
});

for (const isTheirs of [true, false]) {
  test(`an earlier win is asked about, and the answer is ${isTheirs}`, async () => {
    const receipt = win({ inThisTab: true });
    now += 20 * MINUTE;
    answers.push(isTheirs);
    await membership().join("Bob");
    await membership().refresh();
    assert.match(questions[0].text, /1 game.*first try/);
    assert.deepEqual([sent(), visitorsFigures().won], isTheirs ? [[receipt], 1] : [[], 0]);
  });
}

test("the reader after one who left starts with nothing, and the visitor before them has their record back", async () => {
  win({ inThisTab: false });
  answers.push(false);
  const frame = membership();
  await frame.join("Ann");
  const { secret } = frame;
  win({ inThisTab: true });
  await frame.leave();
  assert.deepEqual([visitorsFigures().won, read("reader").secret], [1, undefined]);
  answers.push(false);
  await frame.join("Bob");
  assert.deepEqual([sent(), visitorsDays(), frame.secret === secret], [[], {}, false]);
});

test("a return code changes nothing before the yes, and then brings the streak", async () => {
  const frame = membership();
  answers.push(false, true);
  await frame.join("BCDF-GHJK");
  assert.deepEqual([wishes.length, read("reader")], [1, {}]);
  await frame.join("BCDF-GHJK");
  assert.deepEqual([frame.answer.name, Object.keys(visitorsDays())], ["Mia", ["2026-12-24"]]);
});

test("the site's own pages show a visitor's whole record, whoever reads in a frame", () => {
  win({ inThisTab: false });
  write("reader", { since: now });
  globalThis.top = globalThis.self;
  assert.equal(visitorsFigures().won, 1);
});
