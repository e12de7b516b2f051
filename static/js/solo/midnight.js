// The change of deal, by the server's clock and in the viewer's own time zone.

import { GRACE_MS, isOnTheDay, phaseOf } from "../days.js";
import { fetchPage, find, renewParts, setText } from "../dom.js";
import { formatClock, formatDate } from "../format.js";
import { gettext } from "../language.js";
import { localTime } from "../local-times.js";
import { backoff } from "../socket.js";
import { betweenTaps } from "../taps.js";
import { tellCards } from "./cards.js";
import { readPage } from "./solo.js";

/** @import { Page, Solo } from "./solo.js" */

// Pages that wait for midnight ask for the new day over this long, and not all at once.
const SPREAD_MS = 2500;

/**
 * Counts down to the next deal. An idle table then turns to it, and any other offers it.
 * It goes by the phase, since a sleeping page may skip one.
 * @param {Solo} solo @param {Page} page
 * @param {(fresh: Document) => Promise<Partial<Page>>} ownPartOf @param {() => void} onNewDay
 */
export function watchMidnight(solo, page, ownPartOf, onNewDay) {
  const { session, table } = solo;
  const daily = () => /** @type {NonNullable<Page["daily"]>} */ (page.daily);
  let [shown, isTurning, failures] = ["open", false, 0];

  /** @type {HTMLAnchorElement} */
  const { href } = find(document, '[data-cover="new-day"] a');

  /** @param {boolean} isOut */
  function offerNewDay(isOut) {
    document.querySelector("[data-race] [data-new-day]")?.toggleAttribute("hidden", !isOut);
    tellCards({ newDayLink: isOut ? href : undefined });
  }

  /** Turns the table to the new day's deal, and says whether it did. */
  async function turn() {
    const { attempt } = session;
    isTurning = true;
    const fresh = await fetchPage(href);
    const next = fresh && { ...readPage(fresh), ...(await ownPartOf(fresh)) };
    isTurning = false;
    if (!next) return false;
    if (!next.daily || next.daily.date <= daily().date || attempt !== session.attempt) return false;
    if (next.player !== page.player) return false;
    renewParts(fresh);
    if (!page.is_framed) history.replaceState(null, "", href);
    offerNewDay(false);
    [shown, failures] = ["open", 0];
    solo.turnTo(next);
    onNewDay();
    return true;
  }

  async function turnWhileIdle() {
    if (shown === "open" || session.attempt) return;
    if (isTurning || !(await turn())) setTimeout(turnWhileIdle, backoff(++failures));
  }

  addEventListener("click", async (event) => {
    const offer = /** @type {Element} */ (event.target).closest('a[data-new-day], [data-cover="new-day"] a');
    // A game under way stays on its own page, which Back returns to.
    if (!(offer instanceof HTMLAnchorElement && page.follows_today) || session.playable || session.unsaved)
      return;
    event.preventDefault();
    if (!isTurning && !(await turn())) location.assign(offer.href);
  });

  function tick() {
    const { date, ends_at: endsAt } = daily();
    const now = session.socket.now();
    const phase = phaseOf(date, now);
    const left =
      phase === "open"
        ? gettext("Next deal in %(countdown)s, at %(time)s", {
            countdown: formatClock(endsAt - now + 999),
            time: localTime(endsAt),
          })
        : "";
    for (const countdown of document.querySelectorAll("[data-countdown], [data-next-deal]"))
      setText(countdown, left);
    if (phase === shown) return;
    shown = phase;
    offerNewDay(true);
    for (const heading of document.querySelectorAll("[data-today]")) setText(heading, formatDate(date));
    const { attempt } = session;
    if (!attempt) table.cover("new-day");
    else if (attempt.daily === date) setText(find(document, "[data-deal-name]"), formatDate(date));
    if (page.follows_today) setTimeout(turnWhileIdle, Math.random() * SPREAD_MS);
    if (!session.playable || attempt?.daily !== date) return;
    table.notices.say(
      isOnTheDay(attempt, now)
        ? gettext("A new deal is out. You have until %(time)s to finish this one.", {
            time: localTime(endsAt + GRACE_MS),
          })
        : gettext(
            "This deal’s day is over. A win will still keep your streak, but is too late for the leaderboard.",
          ),
    );
  }
  setInterval(betweenTaps, 500, tick);
  tick();
}
