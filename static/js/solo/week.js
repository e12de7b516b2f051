// The streak and this week's days, on the Start card and the result.

import { DAY_MS, dateAt, keepsStreak, streakOf } from "../days.js";
import { find, make, setText } from "../dom.js";
import { visitorsArrival, visitorsDays } from "../records.js";

/** @typedef {{state: string, time_ms?: number | null, rank?: number | null, is_held?: boolean}} Day */
/** @typedef {{streak: number, days: Record<string, Day | undefined>, ranked_yesterday: number}} Week As game/services/players/week.py has it. */

const WEEKDAYS = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"];
/** @type {Record<string, string>} */
const WORDS = {
  cleared: "cleared",
  caught: "caught up",
  late: "cleared late",
  tried: "tried",
  missed: "missed",
};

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
  return { streak: streakOf(played, now).current, days, ranked_yesterday: 0 };
}

/** @param {Week} week @param {number} now */
function draw({ streak, days }, now) {
  const monday = now - ((new Date(now).getUTCDay() + 6) % 7) * DAY_MS;
  for (const root of document.querySelectorAll("[data-week]")) {
    const items = WEEKDAYS.map((name, place) => {
      const date = dateAt(monday + place * DAY_MS);
      const state = days[date]?.state ?? "";
      const sign = Object.assign(make("span", "", keepsStreak(days[date]) ? "✓" : name[0]), {
        ariaHidden: "true",
      });
      const words = make("span", "visually-hidden", `${name}: ${WORDS[state] ?? "not played"}`);
      const item = make("li", "", sign, words);
      item.dataset.day = state;
      if (date === dateAt(now)) item.ariaCurrent = "date";
      return item;
    });
    find(root, "ol").replaceChildren(...items);
    // A newcomer's Start card has enough to say.
    root.toggleAttribute("data-unplayed", !streak && !Object.values(days).some((day) => day?.time_ms));
    setText(find(root, "strong"), String(streak));
  }
}

/** Draws it now and after each game. What it returns draws the page's again. @param {import("./solo.js").Solo} solo @param {import("./solo.js").Page} page */
export function showWeek({ session, keeper }, page) {
  const now = () => session.socket.now();
  const drawPages = () => draw(page.week ?? visitorsWeek(now()), now());
  drawPages();
  const refresh = () => keeper.week(now()).then((week) => week && draw(week, now()));
  session.on("ended", refresh);
  addEventListener("games-saved", refresh);
  return drawPages;
}
