// One day's race as this player sees it: people from the standings, and recordings and computers against their own clock.

import { fetchJson } from "../dom.js";
import { gettext, pgettext } from "../language.js";
import { shortName } from "../names.js";
import { PYRAMID_SIZE } from "../rules.js";
import { onCourseFor, runsToRace, verdict } from "./field.js";
import { ownDay } from "./own-day.js";
import { ownRecord } from "./own-record.js";

/** @import { Session } from "../session/session.js" */
/** @import { Standings } from "../standings.js" */
/** @import { Runner } from "./field.js" */
/** @typedef {{name: string, kind: keyof typeof LABELS | "computer", time_ms: number, progress: [number, number][]}} Recording */

// The server gives everyone the same answer for this long.
const SHARED_FOR_MS = 1000;
const RECORDING = pgettext("kind of rival", "replay");
const LABELS = {
  leader: [RECORDING, pgettext("whose recording", "leader")],
  median: [RECORDING, pgettext("whose recording", "typical")],
  you: [RECORDING, pgettext("whose recording", "your best")],
  followed: [RECORDING, pgettext("whose recording", "followed")],
  member: [RECORDING, pgettext("whose recording", "your club")],
  recorded: [RECORDING],
  challenger: [pgettext("kind of rival", "challenge"), RECORDING],
};

export class Race {
  /** @type {Standings | null} */ standings = null;
  #session;
  #page;
  #player;
  #reader;
  #isFetching = false;
  /** @type {Recording[]} */ #recordings = [];
  /** @type {Map<string, number>} The times of those who have finished since this game began. */ #finishers =
    new Map();
  /** @type {Runner[]} Those near the player, as last heard while they were playing. */ #near = [];
  /** @type {string | undefined} */ #token;

  /**
   * @param {Session} session @param {import("./solo.js").Page} page @param {string} [player]
   * @param {{key: string, name?: string}} [reader] Of an embedded club.
   */
  constructor(session, page, player, reader) {
    this.#reader = reader;
    this.#session = session;
    this.#page = page;
    this.#player = player;
    session.on("game", () => {
      if (session.attempt?.token === this.#token) return;
      const isDue = this.#token || !(this.#recordings.length || this.#isFetching);
      [this.#token, this.#finishers, this.#near] = [session.attempt?.token, new Map(), []];
      if (isDue) this.#fetchRecordings();
    });
    this.#fetchRecordings();
  }

  get #date() {
    return this.#page.passes === 1 ? undefined : this.#page.daily?.date;
  }

  /** Resets the race, for when the page has moved to another day. */
  startAfresh() {
    [this.standings, this.#token, this.#recordings, this.#finishers, this.#near] = [
      null,
      undefined,
      [],
      new Map(),
      [],
    ];
    this.#fetchRecordings();
  }

  get isChallenge() {
    return Boolean(this.#page.challenge);
  }

  /** Whether the table is still at this race's deal. */
  get isOn() {
    const { attempt } = this.#session;
    return !attempt || (this.#date ? attempt.daily === this.#date : attempt.deal === this.#page.deal);
  }

  /** @param {Standings} standings */
  hear(standings) {
    if (standings.date !== this.#date) return;
    this.standings = standings;
    const { attempt, result } = this.#session;
    for (const { name, time_ms: timeMs, finished_at: finishedAt } of standings.recent.toReversed()) {
      const isMeanwhile = attempt && attempt.startedAt < finishedAt && finishedAt <= standings.now;
      if (isMeanwhile && name !== this.#player && !this.#finishers.has(name))
        this.#finishers.set(name, timeMs);
    }
    if (result) return;
    this.#near = (standings.you?.near ?? []).map(({ name, left, place, started_at: startedAt, member }) => ({
      isMember: member,
      ...{ key: `live ${name ?? startedAt}`, kind: "rival", name: name ?? "Guest", left, place },
      timeMs: standings.now - startedAt,
    }));
  }

  /** @returns {{you: Runner, others: Runner[]}} */
  runners() {
    const { game, playable, elapsedMs } = this.#session;
    /** @type {Runner} */
    const you = {
      key: "you",
      kind: "you",
      name: gettext("You"),
      left: game?.position.left ?? PYRAMID_SIZE,
      timeMs: elapsedMs,
    };
    /** @type {Runner[]} */
    const finished = [...this.#finishers].map(([name, timeMs]) => ({
      key: `live ${name}`,
      kind: "rival",
      name,
      left: 0,
      timeMs,
    }));
    const place = playable ? this.standings?.you?.place : null;
    const playing = (playable ? this.#near : this.#leaders()).filter(
      ({ name }) => !this.#finishers.has(name) && !(game && name === this.#player),
    );
    // The server places those who are playing. A finisher is ahead of whoever is on course for a slower time.
    const home = [...finished, ...(you.left ? [] : [you])].sort((a, b) => a.timeMs - b.timeMs);
    const racing = [
      ...playing.map((runner) => ({ ...runner })),
      ...(place ? [Object.assign(you, { place })] : []),
    ];
    for (const [index, runner] of home.entries()) {
      const faster = racing.filter((other) => onCourseFor(other) < runner.timeMs);
      runner.place = index + 1 + (you.left ? Math.max(0, ...faster.map((other) => Number(other.place))) : 0);
    }
    for (const runner of racing)
      runner.place =
        Number(runner.place) + home.filter(({ timeMs }) => !you.left || timeMs <= onCourseFor(runner)).length;
    const people = [...finished, ...racing.filter((runner) => runner !== you)];
    for (const person of people)
      person.isFollowed = this.#recordings.some(
        ({ name, kind }) => name === person.name && kind === "followed",
      );
    const { challenge } = this.#page;
    const replayed = this.#recordings
      .filter(({ name }) => ![...people, challenge, this.#reader].some((other) => other?.name === name))
      .concat(challenge ?? [])
      .map((recording) => runnerAt(recording, elapsedMs));
    return { you, others: [...people, ...replayed] };
  }

  /** The challenge, and the day's ghosts and pacers. */
  get recordings() {
    return this.isOn ? this.#recordings.concat(this.#page.challenge ?? []) : [];
  }

  /** Returns sentences that say whom a win in this time beat, and who is next to catch. @param {number} timeMs */
  verdictOn(timeMs) {
    /** @type {Map<string, number>} */
    const times = new Map(
      this.#near.filter((runner) => runner.timeMs > timeMs).map(({ name, timeMs }) => [name, timeMs]),
    );
    // A first try is measured against first tries, and any other game against best times.
    const isFirstTry = ownDay.standingOn(this.#date ?? null)?.first?.time_ms === timeMs;
    const leaders = (isFirstTry ? this.standings?.first : this.standings?.best) ?? [];
    for (const { name, time_ms: ms } of [...this.#recordings, ...leaders]) {
      if (ms === null) times.delete(name);
      else times.set(name, ms);
    }
    if (!isFirstTry)
      for (const [name, ms] of this.#finishers) times.set(name, Math.min(ms, times.get(name) ?? ms));
    times.delete(this.#player ?? this.#reader?.name ?? "");
    return verdict(
      timeMs,
      [...times].map(([name, timeMs]) => ({ name, timeMs })),
    );
  }

  /** @returns {Runner[]} */
  #leaders() {
    return (this.standings?.live ?? []).map(
      ({ name, left, elapsed_ms: timeMs, guest, started_at: startedAt }, index) => ({
        ...{ key: `live ${guest ? startedAt : name}`, kind: "rival", name, left, timeMs },
        place: index + 1,
      }),
    );
  }

  async #fetchRecordings() {
    if (!this.#date) return;
    const address = `/api/v1/daily/${this.#date}/ghosts${this.#reader ? `?club=${this.#reader.key}` : ""}`;
    this.#isFetching = true;
    await ownRecord.settled();
    const answer = this.#page.rivals ?? (await fetchJson(address, { credentials: "omit" }));
    this.#isFetching = false;
    if (answer?.ghosts) this.#recordings = runsToRace(answer.ghosts, answer.pacers);
    // An earlier day has no deal, and so no pacer, until a game is started at it.
    if (answer?.ghosts && this.#token && !this.#recordings.length)
      setTimeout(() => this.#fetchRecordings(), SHARED_FOR_MS);
  }
}

/** @param {Recording} recording @param {number} elapsedMs @returns {Runner} */
const runnerAt = ({ name, kind, time_ms: timeMs, progress }, elapsedMs) => ({
  key: `recording ${name}`,
  kind: kind === "computer" || kind === "challenger" ? kind : "ghost",
  name: kind === "computer" ? gettext("Computer") : shortName(name),
  labels: kind === "computer" ? [shortName(name)] : LABELS[kind],
  isMember: kind === "member",
  isFollowed: kind === "followed",
  clockMs: elapsedMs,
  left: progress.findLast(([at]) => at <= elapsedMs)?.[1] ?? PYRAMID_SIZE,
  timeMs,
});
