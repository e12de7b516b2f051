// What a player is told of their day, and what they can share of it.

import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { dealCards } from "../../static/js/offline/shuffle.js";
import { proofNote } from "../../static/js/room/proof.js";
import { decidingGames, movedOn } from "../../static/js/solo/own-day.js";
import { shareText } from "../../static/js/solo/share.js";
import { linesOfResult } from "../../static/js/solo/standing.js";
import { rowsToList } from "../../static/js/standings.js";
import { write } from "../../static/js/storage.js";
import { freshStorage } from "./browser.js";

const DAILY = { daily: "2026-12-25", startedAt: Date.parse("2026-12-25T09:00Z") };
const LOSS = { rank: 5, of: 13, cleared: 2, time_ms: null, left: 6, moves: 40 };
const WIN = { rank: 1, of: 12, cleared: 12, time_ms: 50_000, left: 0, moves: 63 };
const day = (fields) => ({
  guest: false,
  first: null,
  best: null,
  first_unranked: null,
  waiting: null,
  ...fields,
});
const won = (fields) => ({ status: "won", time_ms: 50_000, moves: 63, unranked: null, ...fields });
const WAITING = day({ first_unranked: "unproven", waiting: { first: WIN, best: null, pace_ms: 1199 } });

function told(result, standing, attempt = DAILY) {
  const { headlines, notes } = linesOfResult(attempt, result, standing);
  return [headlines, notes].map((lines) => lines.join(" ").replace(/[\u2068\u2069]/g, ""));
}

beforeEach(() => freshStorage());

test("a loss has its place and says how the field did, and a visitor is told the place that it would take", () => {
  const lost = { status: "lost" };
  assert.deepEqual(told(lost, day({ first: LOSS })), ["First try: 5th of 13. Only 2 cleared it.", ""]);
  assert.equal(
    told(lost, day({ first: { ...LOSS, cleared: 0 } }))[0],
    "First try: 5th of 13. Nobody has cleared it at their first try.",
  );
  assert.match(
    told(lost, day({ guest: true, first: LOSS }))[0],
    /^With an account, your first try would be 5th of 13/,
  );
  assert.deepEqual(told(lost, null), ["", ""]);
});

test("after a later win the first try is still the headline, and the best time's rank is labelled", () => {
  const clubs = { club_places: [["Year 9", 3, 4]], clubs: [["Year 9", 2]] };
  assert.deepEqual(told(won(clubs), day({ first: LOSS, best: WIN })), [
    "First try: 5th of 13. First try in Year 9: 3rd of 4.",
    "2nd fastest in Year 9 Best time: 0:50.0, 1st of 12.",
  ]);
});

test("a held time and an unproven one are told the same, with the pace that is needed", () => {
  for (const unranked of ["held", "unproven"])
    assert.deepEqual(told(won({ unranked }), WAITING), [
      "First try: waiting to be confirmed. It would be 1st of 12.",
      "A time this fast ranks once it is confirmed. Clear a quick race now, averaging 1.19 seconds a move or less.",
    ]);
  assert.match(
    told(won({ unranked: "guest" }), { ...WAITING, guest: true })[1],
    /Sign up, then clear a quick race, averaging 1.19/,
  );
});

test("a win that does not count says why, once", () => {
  const helped = "Not ranked, because you had a hint or other help at this deal.";
  assert.deepEqual(told(won({ unranked: "assisted" }), day({ first_unranked: "assisted" })), [helped, ""]);
  assert.equal(told(won({ unranked: "assisted" }), day({ first: LOSS }))[1], helped);
  const startingOn = (date) => ({ ...DAILY, startedAt: Date.parse(date) });
  assert.match(told(won({ unranked: "late" }), day(), startingOn("2026-12-26"))[0], /^Caught up!/);
  assert.match(told(won({ unranked: "late" }), day(), startingOn("2026-12-30"))[0], /day is over/);
});

test("the quick race says what pace is needed, and whether it was met", () => {
  assert.match(proofNote(WAITING, null), /clear this race, averaging 1.19 seconds a move or less/);
  assert.match(
    proofNote(WAITING, { status: "lost" }),
    /still waiting. It needs a win that averages 1.19 seconds/,
  );
  assert.match(
    proofNote(WAITING, won({ time_ms: 63 * 1200 })),
    /You averaged 1.20 seconds a move, and it needs 1.19 or less/,
  );
  assert.match(proofNote(WAITING, won({ time_ms: 630 })), /Staff will check it/);
  assert.match(proofNote(day({ first: WIN }), won()), /^Your time is confirmed! First try: 1st of 12/);
});

test("a loss can be shared, with its place only if a leaderboard shows it", () => {
  globalThis.location = { href: "https://example.com/" };
  document.querySelector = () => ({ getAttribute: () => "Pyramid Race" });
  const attempt = { ...DAILY, deal: 1, passes: 3, cards: dealCards(1), log: ["Kh"], times: [900] };
  const lines = (standing) => shareText(attempt, { status: "lost" }, { day: standing }).split("\n");
  assert.deepEqual(lines(day({ first: LOSS })), [
    ...["Pyramid Race 2026-12-25", "🔺 27 cards left · 1 move", "⬛".repeat(7), "First try: 5th of 13."],
    ...["Can you clear it?", "https://example.com/?day=2026-12-25"],
  ]);
  assert.ok(
    !lines(day({ guest: true, first: LOSS }))
      .join()
      .includes("5th"),
  );
});

test("a standing follows the leaderboard, so that it agrees with the list beside it", () => {
  const row = (rank, seconds) => ({ rank, name: `p${rank}`, time_ms: seconds * 1000, moves: 63, left: 0 });
  const standings = { tried: 2, first_cleared: 2, cleared: 0, first: [row(1, 40), row(2, 60)], best: [] };
  assert.deepEqual(movedOn(WAITING, standings).waiting.first, { ...WIN, rank: 2, of: 3, cleared: 3 });
  assert.deepEqual(movedOn(day({ guest: true, first: LOSS }), standings).first, { ...LOSS, rank: 3, of: 3 });
  const released = movedOn(WAITING, { ...standings, you: { first: row(1, 50) } });
  assert.deepEqual(released, day({ first: { ...WIN, of: 2, cleared: 2 } }));
});

test("one's own row is listed where it stands, or last, and a greyed one takes nobody's rank", () => {
  const leaders = [1, 2, 3].map((rank) => ({ rank, name: `p${rank}` }));
  const listed = (own) => rowsToList(leaders, 3, own).map(({ rank, name }) => `${rank} ${name}`);
  assert.deepEqual(listed(leaders[1]), ["1 p1", "2 p2", "3 p3"]);
  assert.deepEqual(listed({ rank: 12, name: "me" }), ["1 p1", "2 p2", "12 me"]);
  assert.deepEqual(listed({ rank: 2, name: "You", label: "Waiting" }), ["1 p1", "2 You", "2 p2"]);
});

test("a visitor's places come from their first game and their best unaided one", () => {
  const games = [[null], [70_000], [60_000], [20_000, true]];
  for (const [at, [timeMs, assisted]] of games.entries())
    write(`result:${at}`, {
      ...DAILY,
      passes: 3,
      startedAt: at,
      endedAt: at,
      timeMs,
      assisted,
      receipt: `r${at}`,
    });
  assert.deepEqual(decidingGames(DAILY.daily), ["r0", "r2"]);
});

test("a later win that waits is told where it would stand, beside the first try's place", () => {
  const waiting = { first: null, best: WIN, pace_ms: null };
  const [headline, notes] = told(won({ unranked: "held" }), day({ first: LOSS, waiting }));
  assert.match(headline, /^First try: 5th of 13\./);
  assert.match(
    notes,
    /^Best time: waiting to be confirmed\. 0:50\.0 would be 1st of 12\..*Staff will check it\./,
  );
});

test("a game from a race is told its place in that race, and nothing of the day", () => {
  assert.deepEqual(told(won({ place: [2, 4] }), day({ first: LOSS })), ["2nd of 4 in that race", ""]);
});
