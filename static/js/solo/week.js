// The streak and this week's days, on the Start card and the result.

import { BADGE_NAMES, badgesOf, earnedIn, monthsOf } from "../badges.js";
import { DAY_MS, dateAt, keepsStreak, streakOf } from "../days.js";
import { find, make, setText } from "../dom.js";
import { formatDate } from "../format.js";
import { formatNumber, gettext, ngettext, pgettext, withElements } from "../language.js";
import { visitorsArrival, visitorsDays } from "../records.js";
import { loadOptions, saveOptions } from "../storage.js";
import { ownDay } from "./own-day.js";
import { ownRecord } from "./own-record.js";

/** @typedef {{state: string, time_ms?: number | null}} Day */
/** @typedef {{streak: number, days: Record<string, Day | undefined>, months: import("../badges.js").Months, standing: import("./own-day.js").DayStanding | null, yesterday: import("./own-day.js").Place | null}} Week As game/services/players/week.py has it. */

const LONG_STREAKS = [7, 14, 30, 50, 365];
/** @type {Record<string, string>} */
const WORDS = {
  cleared: pgettext("a day's deal", "cleared"),
  caught: pgettext("a day's deal", "caught up"),
  late: pgettext("a day's deal", "cleared late"),
  tried: pgettext("a day's deal", "tried"),
  missed: pgettext("a day's deal", "missed"),
};
const NOT_PLAYED = pgettext("a day's deal", "not played");

// This list is in the order of `badgesOf`.
const EARNED = [
  gettext("You have earned the Bronze badge!"),
  gettext("You have earned the Silver badge!"),
  gettext("You have earned the Gold badge!"),
  gettext("You have earned the Perfect badge!"),
];

/** @param {number} now @returns {Week} */
export function visitorsWeek(now) {
  const played = visitorsDays();
  /** @type {Week["days"]} */
  const days = {};
  const arrival = visitorsArrival(now);
  for (let at = now - DAY_MS; at > now - 7 * DAY_MS && dateAt(at) >= arrival; at -= DAY_MS)
    days[dateAt(at)] = { state: "missed" };
  for (const [date, { state, bestTimeMs }] of Object.entries(played))
    days[date] = { state, time_ms: bestTimeMs };
  return {
    streak: streakOf(played, now).current,
    days,
    months: monthsOf(played),
    standing: null,
    yesterday: null,
  };
}

/** @param {Week} week @param {number} now */
function draw({ streak, days }, now) {
  const monday = now - ((new Date(now).getUTCDay() + 6) % 7) * DAY_MS;
  // A newcomer's cards have enough to say.
  const isUnplayed = !streak && !Object.values(days).some((day) => day?.time_ms);
  for (const root of document.querySelectorAll("[data-week]")) {
    root.toggleAttribute("hidden", isUnplayed);
    if (isUnplayed) continue;
    const items = Array.from({ length: 7 }, (_, place) => {
      const date = dateAt(monday + place * DAY_MS);
      const state = days[date]?.state ?? "";
      const [name, initial] = [
        formatDate(date, { weekday: "long" }),
        formatDate(date, { weekday: "narrow" }),
      ];
      const sign = Object.assign(make("span", "", keepsStreak(days[date]) ? "✓" : initial), {
        ariaHidden: "true",
      });
      const words = make("span", "visually-hidden", `${name}: ${WORDS[state] ?? NOT_PLAYED}`);
      const item = make("li", "", sign, words);
      item.dataset.day = state;
      if (date === dateAt(now)) item.ariaCurrent = "date";
      return item;
    });
    find(root, "ol").replaceChildren(...items);
    const text = ngettext("%(number)s day streak", "%(number)s day streak", streak);
    find(root, "p").replaceChildren(
      ...withElements(text, { number: make("strong", "", formatNumber(streak)) }),
    );
  }
}

/**
 * Describes the progress to the next badge, or the news of a badge or a long streak.
 * @param {string} month @param {Week} before @param {Week} week @returns {[words: string, isNews: boolean]}
 */
function progressIn(month, before, week) {
  const [was, cleared] = [before, week].map(({ months }) => months[month] ?? 0);
  const earned = earnedIn(month, cleared);
  if (earned.length > earnedIn(month, was).length) return [EARNED[earned.length - 1], true];
  const isLong = LONG_STREAKS.includes(week.streak) || week.streak % 100 === 0;
  if (week.streak > before.streak && isLong)
    return [ngettext("%(count)s day in a row!", "%(count)s days in a row!", week.streak), true];
  const next = badgesOf(month)[earned.length];
  if (!next || !cleared) return ["", false];
  const words = ngettext(
    "%(cleared)s of %(count)s day to the month’s %(badge)s badge",
    "%(cleared)s of %(count)s days to the month’s %(badge)s badge",
    next[1],
    { cleared, badge: BADGE_NAMES[next[0]] },
  );
  return [words, false];
}

/** Opens the card backs and felts that the best month has earned, and says so if any is new. @param {Week} week */
function unlock({ months }) {
  const badges = Math.max(0, ...Object.entries(months).map((month) => earnedIn(...month).length));
  if (badges <= loadOptions().badges) return "";
  saveOptions({ badges });
  return badges % 2
    ? gettext("There is a new card back in Options.")
    : gettext("There is a new felt in Options.");
}

/**
 * Draws the week now and after each game. Returns a function that redraws it from the page's data.
 * @param {import("./solo.js").Solo} solo @param {import("./solo.js").Page} page
 */
export function showWeek(solo, page) {
  const { session } = solo;
  const now = () => session.socket.now();
  /** @type {Week | undefined} As it was before the latest game. */
  let before;
  const drawPages = () => {
    before = page.week ?? visitorsWeek(now());
    draw(before, now());
    unlock(before);
  };
  drawPages();
  /** @type {Week | undefined} */
  let latest;
  /** @param {Week} week @param {string} date */
  function refresh(week, date) {
    latest = week;
    if (week.standing) ownDay.learn(date, week.standing);
    draw(week, now());
    const note = find(document, "[data-badge-note]");
    const [words, isNews] = progressIn(String(page.daily?.date).slice(0, 7), before ?? week, week);
    setText(note, [words, unlock(week)].filter(Boolean).join(" "));
    note.toggleAttribute("data-news", isNews);
  }
  // A new game starts from the week as the last one left it.
  session.on("game", () => {
    if (!session.result) before = latest ?? before;
  });
  ownRecord.on("week", refresh);
  return drawPages;
}
