// What the daily's Start card says to this player.

import { DAY_MS, dateAt, keepsStreak } from "../days.js";
import { find, setText } from "../dom.js";
import { formatTime, ordinal } from "../format.js";
import { gettext, pgettext } from "../language.js";
import { visitorsFigures } from "../records.js";
import { read } from "../storage.js";
import { tellCard, tellCards } from "./cards.js";
import { ownDay } from "./own-day.js";
import { linesOfDay, needsQuickRace } from "./standing.js";
import { visitorsWeek } from "./week.js";

/** @import { Page, Solo } from "./solo.js" */
/** @import { Day } from "./week.js" */

/** @param {Day} day */
const timeOf = ({ time_ms: timeMs }) => (typeof timeMs === "number" ? formatTime(timeMs) : "");

/** @param {Day | undefined} day */
const isWon = (day) => keepsStreak(day) || day?.state === "late";

/**
 * Returns a sentence about the player's result yesterday. It is empty for someone who had not come yet.
 * @param {Day | undefined} day @param {import("./own-day.js").Place | null} first
 */
function yesterdayLine(day, first) {
  if (!day) return "";
  const time = timeOf(day);
  if (first)
    return gettext("Yesterday your first try was %(place)s of %(total)s.", {
      place: ordinal(first.rank),
      total: first.of,
    });
  if (day.state === "cleared")
    return time
      ? gettext("You cleared yesterday’s deal in %(time)s.", { time })
      : gettext("You cleared yesterday’s deal.");
  if (day.state === "caught")
    return time
      ? gettext("You caught up on yesterday in %(time)s.", { time })
      : gettext("You caught up on yesterday.");
  if (day.state === "tried") return gettext("Yesterday you tried, but did not clear it.");
  return day.state === "missed" ? gettext("You missed yesterday.") : "";
}

/** Puts the player's places on the card, once they have any. A challenge has the card to itself. @param {Page} page @param {string} date */
export function showOwnDay(page, date) {
  const card = find(document, '[data-cover="start"]');
  const standing = ownDay.standingOn(date);
  const { headlines, notes } = linesOfDay(standing);
  if (page.challenge || !headlines.length) return;
  setText(find(card, '[data-start="lead"]'), headlines.join(" "));
  setText(find(card, '[data-start="notes"]'), notes.join("\n"));
  const hasResult = card.hasAttribute("data-cleared") || Boolean(standing?.first);
  card.toggleAttribute("data-tried", hasResult);
  tellCard("start", { hasResult, needsQuickRace: needsQuickRace(standing) });
}

/** @param {Solo} solo @param {Page} page @param {string} date The page's day. */
export function fillStartCard(solo, page, date) {
  const card = find(document, '[data-cover="start"]');
  /** @param {string} name */
  const part = (name) => find(card, `[data-start="${name}"]`);
  const week = page.week ?? visitorsWeek(page.now);
  const [day, isToday] = [week.days[date], date === dateAt(page.now)];
  const [yesterday, before] = [1, 2].map((back) => dateAt(page.now - back * DAY_MS));

  if (day && isWon(day)) {
    const time = timeOf(day);
    if (page.challenge) {
      setText(
        part("lead"),
        time ? gettext("You have cleared it in %(time)s.", { time }) : gettext("You have cleared it."),
      );
    } else {
      setText(
        find(card, "h2"),
        time ? gettext("Cleared in %(time)s", { time }) : pgettext("a day's deal", "Cleared"),
      );
      setText(part("lead"), day.state === "cleared" ? gettext("Not ranked") : "");
    }
    setText(part("yesterday"), isToday ? yesterdayLine(week.days[yesterday], week.yesterday) : "");
  }
  const isNewcomer = !(page.figures ?? visitorsFigures()).played;
  card.toggleAttribute("data-cleared", isWon(day));
  card.toggleAttribute("data-tried", false);
  card.toggleAttribute("data-newcomer", isNewcomer);

  // Another day's page is the site's, where a frame's record is unknown.
  const mayLeave = !page.is_framed;
  const hasMissed = isToday && ["missed", "tried"].includes(week.days[yesterday]?.state ?? "");
  tellCards({
    ...{ isNewcomer, isFramed: page.is_framed },
    missedDate: mayLeave && hasMissed ? yesterday : undefined,
    savesStreak: keepsStreak(week.days[before]),
  });
  // A reload just after midnight lands on the new deal, so point the way back to the game in hand.
  const unfinished = solo.keeper.begun().find((game) => mayLeave && game.daily && game.daily !== date);
  tellCard("start", {
    ...{ date, isWon: isWon(day), hasResult: isWon(day), needsQuickRace: false },
    isHard: "isHard" in find(card, "[data-actions]").dataset,
    isChallenge: Boolean(page.challenge),
    hasHadLesson: Boolean(read("lesson").done),
    canKeep: isWon(day) && !document.body.dataset.player,
    needsRecoveryCode: Boolean(card.querySelector('[data-own="reminder"]')?.textContent),
    unfinishedDate: unfinished?.daily ?? undefined,
  });
  showOwnDay(page, date);
}
