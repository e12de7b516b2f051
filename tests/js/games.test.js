import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { accept } from "../../static/js/handover.js";
import { dealAlone } from "../../static/js/offline/dealer.js";
import { unclaimedGames, visitorsParcels } from "../../static/js/outbox.js";
import { visitorsDays, visitorsFigures } from "../../static/js/records.js";
import { Games } from "../../static/js/solo/games.js";
import { keeperFor } from "../../static/js/solo/keepers.js";
import { namesFrom, read } from "../../static/js/storage.js";
import { freshStorage } from "./browser.js";
import { FakeSocket } from "./fake-socket.js";
import { WINNING } from "./vectors.js";

const { deal, line } = WINNING;
const DATE = "1970-01-02";
const DAILY = { deal, daily: { date: DATE }, price: "due" };

function sitDown(page = {}, state = "online") {
  const socket = Object.assign(new FakeSocket(), { state });
  const games = new Games(socket, keeperFor({ player: null, deal: null, ...page }), dealAlone);
  games.start({ deal, passes: 3 });
  const play = (moves) => {
    for (const move of moves) {
      games.session.play(move);
      games.session.commit();
    }
  };
  return { socket, games, play };
}

const waiting = (player) => namesFrom(`outbox:${player}:`).map(read);

beforeEach(() => void freshStorage());

test("a game that is dealt and won offline waits with its moves, for whoever played it", () => {
  sitDown({ player: 7 }, "offline").play(line);
  sitDown({}, "offline").play(line);
  const logs = [...waiting(7), ...visitorsParcels().map(({ content }) => content)].map(({ log }) => log);
  assert.deepEqual([logs, visitorsFigures().won], [[line, line], 1]);
});

test("a daily is never dealt or ended without the server", () => {
  const { socket, games, play } = sitDown(DAILY, "offline");
  assert.equal(games.session.attempt, null);
  socket.game({ id: null, daily: DATE });
  play(line);
  assert.deepEqual([games.session.result, games.session.unsaved], [null, line.length]);
});

test("a win that reaches the server after its attempt expired is still a win", () => {
  const { socket, games, play } = sitDown({ ...DAILY, player: 7 });
  socket.game({ daily: DATE });
  play(line);
  socket.game({ daily: DATE, status: "lost" });
  assert.deepEqual([games.session.result.status, waiting(7).map(({ continues }) => continues)], ["won", [1]]);
});

test("a paused game goes by the server's clock, and its next start is a fresh one", () => {
  const { socket, games, play } = sitDown({ player: 7 });
  socket.game();
  play(["turn"]);
  games.togglePause();
  assert.equal(games.session.playable, false);
  games.giveUpFor({ deal, passes: 3 });
  assert.deepEqual([waiting(7)[0].startedAt, socket.sent.at(-1).fresh], [socket.now(), true]);
});

test("a game that began as a visitor's stays a visitor's after a sign-in and a yes", () => {
  const before = sitDown();
  before.socket.game({ id: null, clock: "signed" });
  before.play(["turn"]);
  accept(7, unclaimedGames(7));
  const { socket, games } = sitDown({ player: 7 });
  assert.deepEqual([socket.sent[0].owner, socket.sent[0].clock], ["guest", "signed"]);
  socket.game({ id: null, log: ["turn"], status: "lost", receipt: "proof" });
  assert.deepEqual(
    visitorsParcels().map(({ content }) => content),
    ["proof"],
  );
  games.start({ deal, passes: 3 });
  assert.equal(socket.sent.at(-1).owner, 7);
});

test("a visitor's start says that the coach has been paid, and a player's price is the server's", () => {
  sitDown(DAILY).games.keeper.pay(DATE);
  assert.equal(sitDown(DAILY).socket.sent[0].coached, true);
  assert.equal(sitDown({ ...DAILY, player: 7 }).games.keeper.price(DATE), "due");
});

test("playing on from a review counts only where it clears a daily, and then as a win with help", () => {
  for (const daily of [null, DATE]) {
    const { socket, play } = sitDown({ deal, opening: line.slice(0, 5) });
    socket.game({ id: null, daily, log: line.slice(0, 5) });
    play(line.slice(5));
    socket.emit("ack", { seq: line.length, status: "won", time_ms: 9000 });
  }
  assert.deepEqual([visitorsFigures().played, visitorsDays()[DATE].assisted], [1, true]);
});

test("a practice game that loses its link ends at once, and waits to be counted as the same attempt", () => {
  const { socket, games, play } = sitDown({ player: 7 });
  socket.game();
  play(line.slice(0, 5));
  socket.state = "offline";
  socket.emit("close");
  play(line.slice(5));
  const kept = waiting(7).map(({ continues, log }) => [continues, log]);
  assert.deepEqual([games.session.result.status, kept], ["won", [[1, line]]]);
});

test("a win whose ack was lost is asked for again after a reload, and starts no new attempt", () => {
  const before = sitDown({ ...DAILY, player: 7 });
  before.socket.game({ daily: DATE });
  before.play(line);
  const { socket, games } = sitDown({ ...DAILY, player: 7 });
  socket.game({ daily: DATE, log: line, status: "won", time_ms: 9000 });
  const resumed = socket.sent.map(({ resume }) => resume);
  assert.deepEqual([resumed, games.session.result.time_ms], [[1], 9000]);
});
