// Draws the actions that actions.js chooses. Those that find no place on their card go to the top of Options.

import { find, make, setAttribute, setText } from "../dom.js";
import { formatClock } from "../format.js";
import { gettext, pgettext } from "../language.js";
import { QUICK_RACE } from "../links.js";
import { localMoment, localTime } from "../local-times.js";
import { chooseActions, isCupSoon } from "./actions.js";

/** @import { Moment } from "./actions.js" */
/** @typedef {[label: string, attributes: Record<string, string | undefined>]} Face One with an `href` is a link. */

/** @param {string | undefined} date */
const dayLink = (date) => `/?day=${date}`;

/** @param {Moment} moment */
export function cupLabel(moment) {
  const { startsAt = 0, inMs = 0 } = moment.cup ?? {};
  if (inMs <= 0) return gettext("The cup is on now");
  if (isCupSoon(moment))
    return gettext("Enter the cup: %(countdown)s", { countdown: formatClock(inMs + 999) });
  const start = new Date(startsAt);
  return start.toDateString() === new Date(startsAt - inMs).toDateString()
    ? gettext("Next cup at %(time)s", { time: localTime(start) })
    : gettext("Next cup: %(moment)s", { moment: localMoment(start) });
}

/** @type {Record<string, (moment: Moment) => Face>} */
const FACES = {
  start({ hasResult, isWon, isChallenge }) {
    const again = isWon ? gettext("Play again") : gettext("Try again");
    return [
      hasResult && !isChallenge ? again : pgettext("verb, a button", "Start"),
      { "data-action": "start" },
    ];
  },
  again: ({ isWon }) => [isWon ? gettext("Play again") : gettext("Try again"), { "data-action": "start" }],
  new: () => [gettext("New deal"), { "data-action": "new" }],
  share: ({ isChallenge, isWon }) => [
    isChallenge && isWon ? gettext("Send one back") : pgettext("verb, a button", "Share"),
    {},
  ],
  win: ({ date }) => [gettext("See and share your result"), { "data-win": date }],
  easy: () => [gettext("Try an easy deal first"), { href: "/deal/?difficulty=easy&passes=3" }],
  learn: () => [gettext("Learn in a minute"), { href: "/learn/" }],
  habits: () => [gettext("Learn two habits"), { href: "/learn/habits/" }],
  review: ({ reviewLink }) => [pgettext("verb, a button", "Review"), { href: reviewLink }],
  prove: () => [gettext("Confirm it in a quick race"), { href: QUICK_RACE }],
  signup: ({ keepLink }) => [gettext("Keep this time"), { href: keepLink }],
  recovery: () => [gettext("Make a recovery code"), { href: "/accounts/recovery-code/?next=/" }],
  "new-day": ({ newDayLink }) => [
    gettext("Play the new deal"),
    { href: newDayLink, target: "_self", "data-new-day": "" },
  ],
  unfinished: ({ unfinishedDate }) => [
    gettext("Finish your earlier game"),
    { href: dayLink(unfinishedDate) },
  ],
  "catch-up": ({ missedDate, savesStreak }) => [
    savesStreak ? gettext("Catch up on yesterday to keep your streak") : gettext("Catch up on yesterday"),
    { href: dayLink(missedDate) },
  ],
  club: ({ clubLinks = [] }) =>
    clubLinks.length === 1
      ? [gettext("Your club"), { href: clubLinks[0] }]
      : [gettext("Your clubs"), { href: "/clubs/" }],
  cup: (moment) => [cupLabel(moment), { href: "/cup/" }],
  today: () => [gettext("Today’s deal"), { href: "/" }],
  practice: () => [gettext("Practice"), { href: "/deal/" }],
  install: () => [gettext("Install"), {}],
};

/** @type {Partial<Moment>} What holds for both cards. */
const forBoth = {};
/** @type {Map<Moment["card"], Partial<Moment>>} */
const forEach = new Map();

/** Adds to what is known of the moment, and draws both cards' actions again. @param {Partial<Moment>} facts */
export function tellCards(facts) {
  Object.assign(forBoth, facts);
  for (const card of forEach.keys()) draw(card);
}

/** Adds to what is known for one card, and draws its actions. @param {Moment["card"]} card @param {Partial<Moment>} facts */
export function tellCard(card, facts) {
  forEach.set(card, { ...forEach.get(card), ...facts });
  draw(card);
}

/** @param {Moment["card"]} card */
function draw(card) {
  const [row, overflow] = ["data-actions", "data-more"].map((name) => find(document, `[${name}="${card}"]`));
  const moment = { keepLink: row.dataset.keepLink, ...forBoth, ...forEach.get(card), card };
  const { onCard, rest } = chooseActions(moment);
  place(row, onCard, moment);
  place(overflow, rest, moment);
  for (const control of row.children) control.classList.toggle("primary", control === row.firstElementChild);
}

/**
 * A control that stays is left where it is, so that it keeps the focus and any press that is under way.
 * @param {HTMLElement} parent @param {string[]} names @param {Moment} moment
 */
function place(parent, names, moment) {
  const mark = `data-${moment.card}`;
  for (const control of [...parent.children])
    if (!names.includes(String(control.getAttribute(mark)))) control.remove();
  for (const [index, name] of names.entries()) {
    const [label, attributes] = FACES[name](moment);
    const control = parent.querySelector(`[${mark}="${name}"]`) ?? newControl("href" in attributes);
    for (const [attribute, value] of Object.entries({ ...attributes, [mark]: name }))
      setAttribute(control, attribute, value ?? null);
    setText(control, label);
    if (parent.children[index] !== control) parent.insertBefore(control, parent.children[index] ?? null);
  }
}

/** A button has a value, so that it closes Options when it is there. @param {boolean} isLink */
const newControl = (isLink) =>
  isLink ? make("a", "button") : Object.assign(make("button", "button"), { type: "button", value: "done" });
