import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { Session } from "../../static/js/session/session.js";
import { Shelf } from "../../static/js/shelf.js";
import { fire, freshStorage } from "./browser.js";
import { FakeSocket } from "./fake-socket.js";
import { WINNING } from "./vectors.js";

const { deal, line } = WINNING;
const shelf = new Shelf("7");

function begin(moves = []) {
  const socket = new FakeSocket();
  const session = new Session(socket, shelf);
  session.open(() => ({ type: "start" }));
  socket.game();
  for (const move of moves) {
    session.play(move);
    session.commit();
  }
  socket.drain();
  return { socket, session };
}

beforeEach(() => void freshStorage());

test("moves are drawn and sent without waiting for acks", () => {
  const { socket, session } = begin();
  session.play(line[0]);
  session.play(line[1]);
  session.commit();
  assert.deepEqual([socket.drain(), session.game.log, session.unsaved], [[1, 2], line.slice(0, 2), 2]);
  socket.emit("ack", { seq: 1, status: "playing" });
  assert.equal(session.unsaved, 1);
});

test("a move is neither stored nor sent until it is committed", () => {
  const { socket, session } = begin();
  session.play(line[0]);
  assert.deepEqual([socket.drain(), shelf.load(deal, 3).log], [[], []]);
  session.commit();
  assert.deepEqual([socket.drain(), shelf.load(deal, 3).log], [[1], [line[0]]]);
});

test("a game that ends before a move is committed stays off the shelf", () => {
  const { socket, session } = begin();
  session.play(line[0]);
  socket.game({ status: "lost" });
  session.commit();
  assert.deepEqual([socket.drain(), shelf.load(deal, 3)], [[], null]);
});

test("a game whose deal is secret is shelved by its attempt, and stays one game once the deal is told", () => {
  const [socket, room] = [new FakeSocket(), new Shelf("room", "id")];
  const session = new Session(socket, room);
  socket.game({ id: 9, deal: null });
  session.play(line[0]);
  socket.game({ id: 9 });
  assert.deepEqual(room.load(9, 3).log, [line[0]]);
});

test("after a reconnect only the moves that the server lacks are sent again", () => {
  const { socket, session } = begin(line.slice(0, 2));
  socket.emit("close");
  session.play(line[2]);
  socket.emit("open");
  socket.game({ log: line.slice(0, 1) });
  assert.deepEqual(socket.drain(), ["start", 2, 3]);
});

test("the server's log wins where the two have parted, or the attempt is another", () => {
  for (const changes of [{ log: ["turn"] }, { id: 2, log: [] }, { log: [], status: "lost" }]) {
    const { socket, session } = begin(line.slice(0, 2));
    socket.game(changes);
    assert.deepEqual([session.game.log, socket.drain()], [changes.log, []]);
  }
});

test("a move that the server refuses is taken back, not sent for ever", () => {
  const { socket, session } = begin(line.slice(0, 2));
  socket.emit("error", { code: "illegal_move", seq: 2 });
  socket.game({ log: line.slice(0, 1) });
  assert.deepEqual([session.game.log, socket.drain()], [line.slice(0, 1), []]);
});

test("an unacked win survives a reload, and ends the game once", () => {
  begin(line);
  const socket = new FakeSocket();
  const session = new Session(socket, shelf);
  const endings = [];
  session.on("ended", ({ time_ms }) => endings.push(time_ms));
  session.open(() => ({ type: "start" }), shelf.load(deal, 3));
  assert.deepEqual([session.game.position.status, session.result], ["won", null]);
  socket.game({ log: line.slice(0, -1) });
  assert.deepEqual(socket.drain(), ["start", line.length]);
  socket.emit("ack", { seq: line.length, status: "won", time_ms: 5 });
  socket.emit("ack", { seq: line.length, status: "won", time_ms: 5 });
  assert.deepEqual([endings, shelf.all()], [[5], []]);
});

test("a long resend is paced, and goes back to a move that was limited", (t) => {
  t.mock.timers.enable({ apis: ["setTimeout"] });
  const { socket } = begin(Array(120).fill(["turn", "undo"]).flat());
  socket.game();
  assert.equal(socket.drain().length, 100);
  socket.emit("error", { code: "rate_limited", seq: 91 });
  t.mock.timers.tick(1000);
  const batch = socket.drain();
  assert.deepEqual([batch[0], batch.length], [91, 25]);
});

test("a start that finds the database down is tried again", (t) => {
  t.mock.timers.enable({ apis: ["setTimeout"] });
  const socket = new FakeSocket();
  new Session(socket, shelf).open(() => ({ type: "start" }));
  socket.emit("error", { code: "unavailable" });
  t.mock.timers.tick(1000);
  assert.deepEqual(socket.drain(), ["start", "start"]);
});

const hearOfAnotherTab = () => fire("storage", { key: `pyramid-race:game:7:${deal}:3`, newValue: "{}" });

test("of two tabs that start at once, the one that the server or the last write picks plays on", () => {
  for (const id of [1, null]) {
    const { socket, session } = begin();
    socket.game({ id });
    hearOfAnotherTab();
    assert.equal(session.playable, true);
  }
});

test("a tab that is taken over stays quiet until the player reclaims the game", () => {
  const takeOvers = [
    (socket) => socket.emit("error", { code: "taken_over" }),
    (socket) => {
      socket.state = "offline";
      hearOfAnotherTab();
      socket.state = "online";
    },
  ];
  for (const takeOver of takeOvers) {
    const { socket, session } = begin();
    takeOver(socket);
    session.play("turn");
    socket.emit("open");
    assert.deepEqual([socket.drain(), session.playable], [[], false]);
    session.reclaim();
    assert.deepEqual([socket.drain(), session.playable], [["start"], true]);
  }
});

test("a hint for an earlier position is not shown, but still counts as help", () => {
  const { socket, session } = begin(["turn"]);
  session.on("hint", () => assert.fail("The hint is stale."));
  socket.emit("hint", { seq: 0, move: line[0] });
  assert.equal(shelf.load(deal, 3).assisted, true);
});

test("a move that the server could not store is no takeover, and is sent again", (t) => {
  t.mock.timers.enable({ apis: ["setTimeout"] });
  const { socket, session } = begin(line.slice(0, 2));
  const told = [];
  session.on("delayed", ({ message }) => told.push(message));
  socket.emit("error", { code: "not_stored", message: "Trying again" });
  assert.deepEqual(told, ["Trying again"]);
  t.mock.timers.tick(1000);
  assert.deepEqual([session.playable, socket.drain()], [true, ["start"]]);
  socket.game({ log: line.slice(0, 1) });
  assert.deepEqual(socket.drain(), [2]);
});
