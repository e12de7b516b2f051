import assert from "node:assert/strict";
import { test } from "node:test";
import { Emitter } from "../../static/js/emitter.js";
import { inOrder } from "../../static/js/solo/field.js";
import { Race } from "../../static/js/solo/race.js";
import "./browser.js";

const run = (name, kind) => ({
  name,
  kind,
  time_ms: 600_000,
  progress: [
    [0, 28],
    [90_000, 26],
    [600_000, 0],
  ],
});

async function raceAgainst(ghosts) {
  globalThis.fetch = async () => Response.json({ ghosts, pacers: [run("Camel (computer)", "computer")] });
  const session = Object.assign(new Emitter(), {
    game: { position: { left: 28 } },
    playable: true,
    elapsedMs: 0,
  });
  const race = new Race(session, { passes: 3, daily: { date: "2026-12-25" } }, "ada");
  while (!race.recordings.length) await new Promise(setImmediate);
  return { race, session };
}

test("a recording runs against the player's own clock, and takes the computers' place", async () => {
  const { race, session } = await raceAgainst([run("lin", "leader")]);
  const shown = () => {
    const { you, others } = race.runners();
    return inOrder([you, ...others]).map(({ name, left }) => `${name} ${left}`);
  };
  assert.deepEqual(shown().sort(), ["You 28", "lin 28"]);
  session.elapsedMs = 100_000;
  assert.deepEqual(shown(), ["lin 26", "You 28"]);
  session.game.position.left = 24;
  assert.deepEqual(shown(), ["You 24", "lin 26"]);
});

test("a win that beats every run that the page knows is not said to have nobody ahead of it", async () => {
  const { race } = await raceAgainst([run("lin", "member")]);
  assert.deepEqual(race.verdictOn(50_000), ["You beat \u2068lin\u2069."]);
});
