import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { accept, costOf, mayHave, notePlayedHere } from "../../static/js/handover.js";
import {
  expireIdle,
  post,
  send,
  unclaimedGames,
  undeclined,
  visitorsParcels,
} from "../../static/js/outbox.js";
import { chargeVisitor, coachedDates, visitorsFigures } from "../../static/js/records.js";
import { Shelf } from "../../static/js/shelf.js";
import { ServerKeeper } from "../../static/js/solo/keepers.js";
import { isKept, namesFrom, read, write } from "../../static/js/storage.js";
import { freshStorage } from "./browser.js";
import { WINNING } from "./vectors.js";

const { deal, cards, line } = WINNING;
const [NOON, HOUR] = [Date.parse("2026-12-25T12:00Z"), 3_600_000];
let serial = 0;

const attempt = (changes = {}) => ({
  ...{ token: `t${++serial}`, id: null, owner: "guest", deal, daily: null, passes: 3, cards },
  ...{ log: ["turn"], times: [1000], startedAt: NOON, clock: null, assisted: false, ...changes },
});

/** Stands in for the server, and returns the list of what it is sent. */
function serve(answer = { added: 1, refused: [] }) {
  const bodies = [];
  globalThis.fetch = async (_, { body }) => {
    bodies.push(JSON.parse(body));
    return { json: async () => answer };
  };
  return bodies;
}

beforeEach(() => void freshStorage());

test("610 offline results and a receipt are all sent, with their moves", async () => {
  for (let count = 0; count < 610; count++) post(attempt(), null);
  post(attempt({ startedAt: NOON + HOUR }), 60_000, "signed");
  const bodies = serve();
  await send(7, visitorsParcels());
  assert.deepEqual(
    bodies.flatMap(({ games }) => games.map(({ log }) => log[0])),
    Array(610).fill("turn"),
  );
  assert.deepEqual(
    [bodies.at(-1).receipts, bodies.map(({ last }) => last)],
    [["signed"], [false, false, false, true]],
  );
  assert.deepEqual(visitorsParcels(), []);
});

test("an answer that is not the site's loses nothing", async () => {
  post(attempt(), null);
  serve({ welcome: "to the hotel's network" });
  await assert.rejects(send(7, visitorsParcels()), /could not be reached/);
  assert.equal(visitorsParcels().length, 1);
});

test("a refused receipt is kept, and not offered again", async () => {
  post(attempt(), 60_000, "of another key");
  serve({ added: 0, refused: [0] });
  await send(7, visitorsParcels());
  assert.deepEqual([visitorsParcels()[0].refusal.player, undeclined(7)], [7, []]);
});

test("only a game that was just played in this tab goes to a newcomer unasked", () => {
  const minutes = { earlierHere: -11, justHere: -9, justInAnotherTab: -8, afterComing: 1 };
  for (const [token, at] of Object.entries(minutes)) {
    post(attempt({ token, startedAt: NOON + at * 60_000 }), null);
    if (token !== "justInAnotherTab") notePlayedHere(token);
  }
  const unasked = () => visitorsParcels().flatMap((parcel) => (mayHave(7, parcel) ? parcel.token : []));
  write("visitor", { player: 7, cameAt: NOON });
  assert.deepEqual(unasked(), ["justHere"]);
  write("visitor", { player: 7 });
  assert.deepEqual(unasked(), [], "someone who signs in is always asked");
});

test("a no holds for that player alone", () => {
  for (const hours of [-13, -1, 1]) post(attempt({ startedAt: NOON + hours * HOUR }), null);
  write("declined:7", { upTo: NOON });
  assert.deepEqual([undeclined(7).length, undeclined(8).length], [1, 3]);
});

test("a visitor's unfinished game shows no card to an account before its yes", () => {
  new Shelf("guest").save(attempt({ daily: "2026-12-25" }));
  const keeper = new ServerKeeper({}, 7);
  assert.deepEqual([keeper.find(deal, 3).saved, keeper.begun()], [null, []]);
  accept(7, unclaimedGames(7));
  assert.deepEqual([keeper.find(deal, 3).saved.log, unclaimedGames(7).length], [["turn"], 0]);
  assert.equal(new ServerKeeper({}, 8).find(deal, 3).saved, null);
});

test("the cost of a yes is that of the days that are still open", () => {
  const [today, earlier] = [{ daily: "2026-12-25" }, { daily: "2026-12-20" }];
  const cost = (games, coached) => costOf(games, coached, (date) => date === today.daily);
  assert.equal(cost([earlier, {}], [earlier.daily, today.daily]), "");
  assert.equal(cost([earlier, today], [earlier.daily]), "first_try");
  assert.equal(cost([today], [today.daily]), "rank");
});

test("the coach's price goes only with a game of its own day", async () => {
  chargeVisitor("2026-12-25");
  const bodies = serve();
  for (const daily of [null, "2026-12-25"]) {
    post(attempt({ daily }), null);
    await send(7, visitorsParcels());
  }
  assert.deepEqual([bodies.map(({ coached }) => coached), coachedDates()], [[[], ["2026-12-25"]], []]);
});

test("a merged guest's waiting and unfinished games become the account's", async () => {
  post(attempt({ owner: 3, local: { continues: null } }), null);
  new Shelf("3").save(attempt({ owner: 3, id: 9 }));
  serve();
  await send(7, [], 3);
  assert.deepEqual([namesFrom("outbox:7:").length, new Shelf("7").load(deal, 3).owner], [1, 7]);
  assert.deepEqual([...namesFrom("outbox:3:"), ...namesFrom("game:3:")], []);
});

test("a win that has waited for a day is kept as a win, with its moves", () => {
  const win = { log: line, times: line.map(() => 60_000) };
  new Shelf("guest").save(attempt(win));
  new Shelf("7").save(attempt({ ...win, id: 9, owner: 7 }));
  expireIdle(NOON + 25 * HOUR);
  const [{ log, continues }] = namesFrom("outbox:7:").map(read);
  assert.deepEqual(
    [visitorsFigures().won, visitorsParcels()[0].content.log, log, continues],
    [1, line, line, 9],
  );
});

test("a write that does not fit is reported, though a smaller one would fit", () => {
  const stored = freshStorage();
  Object.getPrototypeOf(stored).setItem = (key, text) => {
    if (text.length > 100) throw new Error("Full");
    stored[key] = text;
  };
  let reports = 0;
  addEventListener("unkept", () => reports++);
  post(attempt(), 60_000);
  assert.deepEqual([reports, isKept(), visitorsFigures().won], [1, false, 1]);
});
