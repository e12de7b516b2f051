// In a quick race, the pace that would confirm the player's waiting time, and then whether they reached it.

import { fetchJson, setText } from "../dom.js";
import { formatPace } from "../format.js";
import { gettext } from "../language.js";
import { linesOfDay } from "../solo/standing.js";

/** @import { Result } from "../session/session.js" */
/** @import { DayStanding } from "../solo/own-day.js" */

/**
 * Says what is needed, or what came of the race.
 * @param {DayStanding} day As it is after the race. @param {Result | null} race Null before the first.
 */
export function proofNote(day, race) {
  if (!day.waiting) {
    const { headlines, notes } = linesOfDay(day);
    const isRanked = day.first || day.best;
    return [isRanked && gettext("Your time is confirmed!"), ...headlines, ...notes].filter(Boolean).join(" ");
  }
  const neededMs = day.waiting.pace_ms;
  const staffWillCheck = `${gettext("Your time is still waiting.")} ${gettext("Staff will check it.")}`;
  if (!neededMs) return staffWillCheck;
  const need = gettext(
    "To confirm your time in the daily, clear this race, averaging %(pace)s seconds a move or less.",
    {
      pace: formatPace(neededMs),
    },
  );
  if (!race) return need;
  const pace = formatPace(neededMs);
  if (race.status !== "won")
    return gettext(
      "Your time is still waiting. It needs a win that averages %(pace)s seconds a move or less.",
      { pace },
    );
  const reachedMs = race.time_ms / race.moves;
  // A race that is itself held proves nothing until staff release it.
  if (reachedMs <= neededMs) return staffWillCheck;
  // Rounded up, so that a near miss never reads as the pace that was needed.
  const reached = formatPace(Math.ceil(reachedMs / 10) * 10);
  return gettext(
    "Your time is still waiting. You averaged %(reached)s seconds a move, and it needs %(pace)s or less.",
    {
      reached,
      pace,
    },
  );
}

/** @param {import("../session/session.js").Session} session @param {string} date The day on which a time is waiting. */
export function followProof(session, date) {
  let asked = 0;
  /** @param {Result | null} race */
  async function show(race) {
    const turn = ++asked;
    const answer = await fetchJson("/play/win", { method: "POST", body: JSON.stringify({ day: date }) });
    if (!answer?.result?.day || turn !== asked) return;
    const note = proofNote(answer.result.day, race);
    for (const line of document.querySelectorAll("[data-proof]")) setText(line, note);
  }
  /** @type {Result | null | undefined} */
  let shown;
  const follow = () => {
    if (session.result !== shown) show(session.result);
    shown = session.result;
  };
  session.on("change", follow);
  follow();
}
