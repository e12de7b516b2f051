// Who makes the best race for this player, and how that race came out.

import { formatSeconds, formatTime } from "../format.js";
import { gettext, ngettext } from "../language.js";
import { shownName } from "../names.js";
import { PYRAMID_SIZE } from "../rules.js";

/**
 * @typedef {object} Runner
 * @property {string} key
 * @property {"you" | "challenger" | "rival" | "ghost" | "computer"} kind
 * @property {string} name
 * @property {string[]} [labels] What it is, unless it is a person who is playing now. The first can stand alone.
 * @property {boolean} [isMember] Of one of the player's clubs.
 * @property {boolean} [isFollowed]
 * @property {number} left
 * @property {number} timeMs A finish, or for someone who is still playing their time so far.
 * @property {import("./splits.js").Split | null} [split] The player's latest split time.
 * @property {number} [clockMs] For a recording, the player's own time, at which `left` is read.
 * @property {number | null} [place] Among people.
 */

const PREFERRED = ["challenger", "rival", "ghost", "computer"];
/** @param {Runner} runner */
function preference({ kind, isFollowed, isMember }) {
  const circle = kind === "challenger" || isFollowed ? 0 : isMember ? 1 : 2;
  return circle * PREFERRED.length + PREFERRED.indexOf(kind);
}
const NEAR_CARDS = 8;
// A rival in view keeps their row unless another is this much nearer.
const LOYALTY_CARDS = 4;

/**
 * Returns the recordings to race. Computers are among them only while nobody else has a real run.
 * @template {{kind: string}} Run @param {Run[]} ghosts @param {Run[]} pacers
 */
export const runsToRace = (ghosts, pacers) =>
  ghosts.some(({ kind }) => kind !== "you") ? ghosts : [...ghosts, ...pacers];

/**
 * Chooses the rivals to show.
 * A challenger comes first, then followed players, fellow members, people, recordings and computers; within each, the
 * nearest. If that leaves nobody within reach, the last row goes to a person or a recording that is.
 * @param {Runner[]} others @param {number} left @param {number} count @param {Runner[]} inView
 */
export function chooseRivals(others, left, count, inView = []) {
  /** @param {Runner} runner */
  const gap = (runner) =>
    Math.abs(runner.left - left) - (inView.some(({ key }) => key === runner.key) ? LOYALTY_CARDS : 0);
  const byGap = others.toSorted((a, b) => gap(a) - gap(b));
  const chosen = byGap.toSorted((a, b) => preference(a) - preference(b)).slice(0, count);
  const isLonely = chosen.every((runner) => gap(runner) > NEAR_CARDS);
  const nearest = byGap.find(({ kind }) => kind !== "computer");
  if (isLonely && nearest && gap(nearest) <= NEAR_CARDS) chosen[chosen.length - 1] = nearest;
  return chosen;
}

const [HEAD_START_CARDS, HEAD_START_MS] = [4, 20_000];

/**
 * Returns the time that a runner is on course for. It is the twin of `level_of` in
 * game/realtime/daily/field.py.
 * @param {Runner} runner
 */
export function onCourseFor({ left, timeMs, clockMs = timeMs }) {
  return left
    ? clockMs + (left * (clockMs + HEAD_START_MS)) / (PYRAMID_SIZE - left + HEAD_START_CARDS)
    : timeMs;
}

/**
 * Sorts runners by pace, the best first. People keep the order of their places, so that the numbers beside
 * them never jump about.
 * @param {Runner[]} runners
 */
export function inOrder(runners) {
  const byPace = runners.toSorted((a, b) => onCourseFor(a) - onCourseFor(b));
  const people = byPace.filter(({ place }) => place).sort((a, b) => Number(a.place) - Number(b.place));
  return byPace.map((runner) => (runner.place && people.shift()) || runner);
}

/**
 * Returns a name between isolating marks, which do for plain text what <bdi> does for markup.
 * @param {{name: string}} runner
 */
const named = ({ name }) => `\u2068${shownName(name)}\u2069`;

/** @param {string[]} names Of those who were beaten, the fastest first. */
function youBeat([name, ...others]) {
  if (!others.length) return gettext("You beat %(name)s.", { name });
  if (others.length === 1) return gettext("You beat %(name)s and %(other)s.", { name, other: others[0] });
  return ngettext(
    "You beat %(name)s and %(count)s more.",
    "You beat %(name)s and %(count)s more.",
    others.length,
    { name },
  );
}

/**
 * Says whom a time beat, and who is next to catch. The page knows only some of the day's runs, so it never
 * says that nobody was faster.
 * @param {number} timeMs @param {{name: string, timeMs: number}[]} finishes Others', or the least that they will take.
 */
export function verdict(timeMs, finishes) {
  const byTime = finishes.toSorted((a, b) => a.timeMs - b.timeMs);
  const beaten = byTime.filter((each) => each.timeMs > timeMs);
  // The same time to the millisecond is the player's own run, under a name that this page does not know.
  const next = byTime.findLast((each) => each.timeMs < timeMs);
  const target = next
    ? [gettext("Next to catch: %(name)s, %(time)s.", { name: named(next), time: formatTime(next.timeMs) })]
    : [];
  return beaten.length ? [youBeat(beaten.map(named)), ...target] : target;
}

/**
 * Returns a sentence that says who won a challenge.
 * @param {number | null} timeMs Null for a loss. @param {{name: string, time_ms: number}} sender
 */
export function challengeVerdict(timeMs, { name, time_ms: theirs }) {
  const sender = { name: named({ name }), time: formatTime(theirs) };
  if (timeMs === null) return gettext("%(name)s wins, with %(time)s.", sender);
  // As the times are shown, to the tenth of a second.
  const lead = Math.floor(theirs / 100) - Math.floor(timeMs / 100);
  if (!lead) return gettext("A tie: %(name)s took %(time)s too.", sender);
  const marginMs = Math.abs(lead) * 100;
  const margin = marginMs < 60_000 ? formatSeconds(marginMs) : formatTime(marginMs);
  return lead > 0
    ? gettext("You win by %(margin)s! %(name)s took %(time)s.", { margin, ...sender })
    : gettext("%(name)s wins by %(margin)s, with %(time)s.", { margin, ...sender });
}
