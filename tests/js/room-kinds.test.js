import assert from "node:assert/strict";
import { test } from "node:test";
import { KINDS } from "../../static/js/room/kinds/kind.js";

const { quick, heat, private: privateRoom } = KINDS;
const [ME, RIVAL] = [1, 2];
const START = 100_000;

const seat = (id, more) => ({ id, name: `p${id}`, status: "present", ready: false, points: null, ...more });
const room = (more) => ({
  phase: "lobby",
  host: null,
  due_at: null,
  seats: [seat(ME), seat(RIVAL)],
  round: null,
  racers: [],
  you: { seat: ME },
  ...more,
});
const inRound = (id, phase, racers, more) =>
  room({
    phase,
    round: { id, number: 1, of: 1, starts_at: START },
    racers: racers.map((each) => ({ seat: each })),
    ...more,
  });

test("a quick racer's own result stays while their rival races again, and until they race again", () => {
  const own = inRound(1, "finished", [ME, RIVAL]);
  let shown = quick.resultToShow(own, null);
  for (const phase of ["countdown", "racing", "finished"]) {
    const rivals = inRound(2, phase, [RIVAL]);
    shown = quick.resultToShow(rivals, shown);
    assert.equal(shown, own);
    assert.equal(quick.showsRound(rivals, shown), false);
  }
  assert.equal(quick.showsRound(inRound(3, "countdown", [ME, RIVAL]), shown), true);
  assert.equal(quick.resultToShow(inRound(3, "finished", [ME, RIVAL]), shown).round.id, 3);
});

test("a watcher of a quick race sees each round and each result", () => {
  const [first, running, second] = [
    inRound(1, "finished", [RIVAL], { you: null }),
    inRound(2, "racing", [RIVAL], { you: null }),
    inRound(2, "finished", [RIVAL], { you: null }),
  ];
  assert.equal(quick.showsRound(running, quick.resultToShow(running, first)), true);
  assert.equal(quick.resultToShow(second, first), second);
  assert.deepEqual(quick.offers(second, "podium"), {});
});

test("someone who comes back to an old quick race is offered a press, and no other racer's result", () => {
  const old = inRound(2, "finished", [RIVAL]);
  assert.equal(quick.resultToShow(old, null), null);
  assert.deepEqual(quick.lobbyHeadings(old), ["", "Quick race"]);
  assert.equal(quick.offers(old, "lobby").ready, "Race again");
  assert.equal(quick.offers(room(), "lobby").ready, "Join the race");
  assert.deepEqual(quick.offers(room({ seats: [seat(ME)] }), "lobby"), {
    requeue: "Find new rivals",
    main: "requeue",
  });
  assert.equal(quick.showsRound(inRound(3, "racing", [RIVAL]), null), false);
  assert.deepEqual(quick.offers(room({ seats: [seat(ME, { ready: true })] }), "lobby"), {});
});

test("only a room that is not rated seats an account that has pressed nothing", () => {
  assert.deepEqual(
    [privateRoom.seatsAccounts, quick.seatsAccounts, heat.seatsAccounts],
    [true, false, false],
  );
});

test("a quick race's cards are asked for only as the countdown ends", () => {
  const countdown = inRound(1, "countdown", [ME]);
  assert.equal(quick.mayAskForCards(countdown, START - 2000), false);
  assert.equal(quick.mayAskForCards(countdown, START - 1000), true);
  assert.equal(quick.mayAskForCards({ ...countdown, phase: "racing" }, START - 9000), true);
});

test("someone who enters a cup during a round is told that they are in, wherever they wait", () => {
  const cup = { phase: "round", round: 1, round_starts_at: START, public: true };
  const told = "You are in, and you race from round 2.";
  const watching = inRound(1, "racing", [RIVAL], { cup });
  assert.equal(heat.watchersNote(watching), `${told} Boards are shown 30 seconds late.`);
  assert.equal(heat.status(room({ cup }), START), told);
  const inBreak = room({ cup: { ...cup, phase: "break" } });
  assert.equal(heat.status(inBreak, START - 9000), `${told} Round 2 starts in 9…`);
  assert.equal(heat.watchersNote(inRound(1, "racing", [ME], { cup: { ...cup, public: false } })), "");
  assert.match(heat.status(room({ cup: { ...cup, held_up: true } }), START), /^The site was down/);
});

test("the screen stays on for as long as cards may come", () => {
  const phases = ["entries", "round", "break", "finished"];
  assert.deepEqual(
    phases.map((phase) => heat.expectsCards(room({ cup: { phase } }))),
    [true, true, true, false],
  );
  assert.equal(quick.expectsCards(room({ seats: [seat(ME, { ready: true })] })), true);
  assert.equal(privateRoom.expectsCards(room()), true);
  for (const kind of [quick, privateRoom])
    assert.equal(kind.expectsCards(inRound(1, "finished", [ME])), false);
});
