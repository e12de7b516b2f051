// URLs that are made from a game.

/** @import { Attempt } from "./shelf.js" */

/** @param {{deal: number | null, passes: number}} game */
export const dealLink = ({ deal, passes }) => `/deal/${deal}/${passes === 1 ? "?passes=1" : ""}`;

/**
 * Returns a link to the deal, with the run to race if the server has signed one.
 * @param {Attempt} attempt @param {string} [code] @param {string} [hostPage] The page that embeds the board.
 */
export function challengeLink(attempt, code, hostPage) {
  const { daily, deal, passes } = attempt;
  // static/js/embed-host.js reads this fragment.
  const framed = `${hostPage}#pyramid&deal=${daily ? `daily&day=${daily}` : `${deal}&passes=${passes}`}`;
  const link = hostPage ? framed : daily ? `/?day=${daily}` : dealLink(attempt);
  return code ? `${link}${hostPage || link.includes("?") ? "&" : "?"}vs=${code}` : link;
}

/**
 * Returns a link to unranked practice from these moves on.
 * @param {number} deal @param {number} passes @param {string[]} line
 */
export const playOnLink = (deal, passes, line) =>
  `/deal/${deal}/?passes=${passes}&from=${encodeURIComponent(line.join(" "))}`;

/** Returns a link to the review of a game that the server has no finished record of. @param {Attempt} attempt */
export const reviewLink = ({ deal, passes, log, times }) =>
  `/review/#deal=${deal}&passes=${passes}&log=${encodeURIComponent(log.join(" "))}&times=${times.join(",")}`;

/** site.js makes a press on this link join a quick race at once. */
export const QUICK_RACE = "/race/#quick";
