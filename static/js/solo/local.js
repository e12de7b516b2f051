// A practice game that the browser referees: one that is dealt or ended offline, or has been paused.

/** @import { Session } from "../session.js" */
/** @import { Attempt } from "../shelf.js" */

/** @param {{deal: number, passes: number, cards: string[]}} dealt @param {number | "guest"} owner @returns {Attempt} */
export const newLocalAttempt = (dealt, owner) => ({
  ...{ token: Math.random().toString(36).slice(2), id: null, owner, daily: null, ...dealt },
  ...{ log: [], times: [], startedAt: Date.now(), clock: null, assisted: false, local: { continues: null } },
});

/** The session's game, with the time that it has taken so far. @param {Session} session @returns {Attempt} */
export function asLocal(session, isPaused = false) {
  const attempt = /** @type {Attempt} */ (session.attempt);
  const { elapsedMs } = session;
  const local = {
    continues: attempt.local?.continues ?? attempt.id,
    ...(isPaused && { pausedAtMs: elapsedMs }),
  };
  return { ...attempt, id: null, clock: null, startedAt: Date.now() - elapsedMs, local };
}
