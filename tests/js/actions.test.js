import assert from "node:assert/strict";
import { test } from "node:test";
import { chooseActions } from "../../static/js/solo/actions.js";

const onCard = (moment) => chooseActions(moment).onCard.join(" ");
const LATER = { startsAt: 0, inMs: 3_600_000 };
const SOON = { startsAt: 0, inMs: 60_000 };
const DAILY = { card: "result", isDaily: true, isToday: true, canShare: true, reviewLink: "/r", cup: LATER };

test("a newcomer's Start card has Start and the lesson, and no word of cups", () => {
  assert.equal(onCard({ card: "start", isNewcomer: true, cup: SOON }), "start learn");
  assert.equal(onCard({ card: "start", isNewcomer: true, hasHadLesson: true }), "start");
});

test("on a hard day an easy deal comes first, for a newcomer who came for no challenge", () => {
  const hard = { card: "start", isHard: true, isNewcomer: true };
  assert.equal(onCard(hard), "easy start learn");
  assert.equal(onCard({ ...hard, isChallenge: true }), "start learn");
  assert.equal(onCard({ ...hard, isNewcomer: false }), "start");
  assert.equal(onCard({ ...hard, isFramed: true }), "start");
});

test("someone who returns to a cleared day is shown their result", () => {
  const cleared = { card: "start", hasResult: true, isWon: true, cup: LATER };
  assert.equal(onCard({ ...cleared, canKeep: true, keepLink: "/k" }), "win start signup");
  assert.equal(onCard({ ...cleared, isWon: false }), "start win cup");
  assert.equal(onCard({ ...cleared, isWon: false, isFramed: true, cup: undefined }), "win start");
});

test("a game in hand and a streak at stake come before a cup that is far off", () => {
  const moment = { card: "start", unfinishedDate: "d", missedDate: "d", savesStreak: true, cup: LATER };
  assert.deepEqual(chooseActions(moment), { onCard: ["start", "unfinished", "catch-up"], rest: ["cup"] });
});

test("a loss leads to another try, and the first one to the lesson", () => {
  assert.equal(onCard({ ...DAILY, isFirstLoss: true }), "again review habits share");
  assert.equal(onCard(DAILY), "again review share practice");
  assert.equal(onCard({ ...DAILY, cup: SOON }), "again cup review share");
});

test("a win leads to what the winner most needs", () => {
  const win = { ...DAILY, isWon: true };
  const visitors = { ...win, canKeep: true, keepLink: "/k" };
  assert.equal(onCard(win), "share again review practice");
  assert.equal(onCard(visitors), "signup share again review");
  assert.equal(onCard({ ...visitors, keepLink: undefined }), "share again review practice");
  assert.equal(onCard({ ...visitors, isChallenge: true }), "share signup again review");
  assert.equal(onCard({ ...win, needsQuickRace: true }), "prove share again review");
  assert.equal(onCard({ ...win, newDayLink: "/" }), "new-day share again review");
  assert.equal(onCard({ ...win, isDaily: false, isToday: false, dealsAnew: true }), "new again share review");
});

test("an easy deal that was taken first leads back to today's", () => {
  const warmUp = { ...DAILY, isDaily: false, isToday: false, dealsAnew: true, isWarmUp: true };
  assert.equal(onCard({ ...warmUp, isWon: true }), "today new again share");
  assert.equal(onCard({ ...warmUp, isFirstLoss: true }), "again today review habits");
});

test("in a frame, Share is the main action after the daily, won or lost", () => {
  const framed = { ...DAILY, isFramed: true, dealsAnew: true, cup: undefined };
  assert.equal(onCard({ ...framed, isWon: true, canKeep: true, keepLink: "/k" }), "share signup new again");
  assert.equal(onCard(framed), "share again review new");
});

test("at any moment a card keeps to its size and has its way to play, and nothing is offered twice", () => {
  const facts =
    `isFramed isDaily isToday dealsAnew isNewcomer hasHadLesson isHard isWarmUp isWon hasResult isChallenge
    canShare isFirstLoss needsQuickRace savesStreak canInstall canKeep needsRecoveryCode missedDate
    unfinishedDate newDayLink keepLink reviewLink clubLinks`.split(/\s+/);
  let seed = 44;
  const flip = () => {
    seed = (seed * 48271) % 2147483647;
    return seed % 2 ? "yes" : "";
  };
  for (let round = 0; round < 5000; round++) {
    const moment = { ...Object.fromEntries(facts.map((name) => [name, flip()])), cup: flip() ? SOON : LATER };
    const [start, result] = ["start", "result"].map((card) => chooseActions({ ...moment, card }));
    assert.ok(start.onCard.includes("start") && start.onCard.length <= 3);
    assert.ok([...result.onCard, ...result.rest].includes("again") && result.onCard.length <= 4);
    for (const { onCard, rest } of [start, result])
      assert.equal(new Set([...onCard, ...rest]).size, onCard.length + rest.length);
  }
});
