import assert from "node:assert/strict";
import { test } from "node:test";
import { backoff, Socket } from "../../static/js/socket.js";
import { fire } from "./browser.js";

function connect(t) {
  t.mock.timers.enable({ apis: ["setTimeout", "setInterval"] });
  const links = [];
  globalThis.document = new EventTarget();
  globalThis.location = { href: "https://example.test/deal/" };
  globalThis.WebSocket = class {
    sent = [];
    constructor(url) {
      this.url = url;
      links.push(this);
    }
    send = (text) => this.sent.push(JSON.parse(text));
    receive = (message) => this.onmessage({ data: JSON.stringify(message) });
    close() {}
  };
  const socket = new Socket("/ws/v1/play");
  t.after(() => socket.close());
  links[0].onopen();
  return { socket, links };
}

test("pings count the messages read, and pongs set the time", (t) => {
  const { socket, links } = connect(t);
  links[0].receive({ type: "pong", now: 5e12 });
  links[0].receive({ type: "something new" });
  t.mock.timers.tick(5000);
  assert.equal(links[0].url, "wss://example.test/ws/v1/play?lang=en");
  assert.deepEqual(
    links[0].sent.map(({ seen }) => seen),
    [0, 2],
  );
  assert.equal(Math.round(socket.now() / 1e6), 5e6);
});

test("a link that goes silent is dropped and replaced", (t) => {
  const { socket, links } = connect(t);
  t.mock.timers.tick(10_000);
  assert.equal(socket.state, "online");
  t.mock.timers.tick(5000);
  assert.deepEqual([socket.state, socket.send({})], ["offline", false]);
  t.mock.timers.tick(400);
  assert.equal(links.length, 2);
});

test("the network's return cuts the wait short", (t) => {
  const { links } = connect(t);
  fire("offline");
  fire("online");
  assert.equal(links.length, 2);
});

test("a change to the account is told, and the link comes back with the new cookie", (t) => {
  const { socket, links } = connect(t);
  const heard = t.mock.fn();
  socket.on("account-changed", heard);
  links[0].onclose({ code: 4001 });
  t.mock.timers.tick(400);
  assert.deepEqual([heard.mock.callCount(), links.length], [1, 2]);
});

test("waits grow, up to ten seconds", () => {
  assert.ok(backoff(0) <= 400 && backoff(3) >= 1600 && backoff(2000) <= 10_000);
});
