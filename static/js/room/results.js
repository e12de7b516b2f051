// After a round: the podium, the round's results and the series score.

import { make, setAttribute, setText } from "../dom.js";
import { cardsLeft, formatTime, ordinal } from "../format.js";
import { gettext, ngettext, pgettext } from "../language.js";
import { dealLink } from "../links.js";
import { shownName } from "../names.js";
import { showPodium } from "../podium.js";
import { nameOf } from "../racers.js";
import { ownRacer, roundOrder, seriesOrder } from "./model.js";
import { fill, part, pointsText, resultOf } from "./parts.js";

/** @import { Cup, CupRow, Racer, State } from "./model.js" */
/** @typedef {{seat: number, name: string, kind: string, computer?: boolean, place: number | null}} Placed */

/**
 * Says whether a series has ended with a winner. A pacer scores no points, so one person's series has none.
 * @param {State} state
 */
export const isSeriesOver = (state) =>
  state.phase === "finished" && state.round?.of !== 1 && seriesOrder(state).length > 1;

/** @param {CupRow} row @returns {Placed} */
export const asPlaced = ({ rank, name, guest }) => ({
  seat: -1,
  name,
  kind: guest ? "guest" : "account",
  place: rank,
});

/** @param {CupRow} row */
export const totalOf = ({ left, time_ms: timeMs }) => (left ? cardsLeft(left) : formatTime(timeMs));

/**
 * Returns the podium's order: the cup's, or the series' once it is over, or else the round's.
 * @param {State} state @returns {(Placed & {figure: string})[]}
 */
function podiumOrder(state) {
  if (state.cup) {
    const standings = state.cup.phase === "round" ? [] : state.cup.standings;
    return standings.map((row) => ({ ...asPlaced(row), figure: totalOf(row) }));
  }
  return isSeriesOver(state)
    ? seriesOrder(state).map((row) => ({ ...row, figure: pointsText(row.points) }))
    : roundOrder(state).map((racer) => ({ ...racer, figure: resultOf(racer) }));
}

/** @param {State} state */
function ratingNote(state) {
  const own = ownRacer(state);
  if (state.cup) return cupNote(state.cup);
  if (!state.quick || !own) return "";
  if (own.kind === "guest") return gettext("Sign in to earn a rating when you race other players.");
  if (own.held) return gettext("That was so fast that staff will check it before your rating changes.");
  if (!own.rating)
    return gettext("Your rating stays the same, because no other signed-in player finished this race.");
  return ratingText(own.rating);
}

/** @param {Cup} cup */
function cupNote({ phase, you, held_up: wasHeldUp }) {
  if (phase === "round" || !you?.rounds.some(Boolean)) return "";
  if (!you.rank) return gettext("That was so fast that staff will check it before you get a place.");
  if (phase === "finished" && you.rating) return ratingText(you.rating);
  if (phase === "finished") return wasHeldUp ? gettext("The site was down, so this cup is not rated.") : "";
  if (you.moved > 0) return ngettext("Up %(count)s place", "Up %(count)s places", you.moved);
  return you.moved ? ngettext("Down %(count)s place", "Down %(count)s places", -you.moved) : "";
}

/** @param {Cup} cup */
function cupHeadline({ phase, you, ranked }) {
  if (phase === "round") return gettext("Adding up the results…");
  if (!you?.rank) return phase === "finished" ? gettext("The cup is over") : gettext("The standings");
  const standing = { place: ordinal(you.rank), total: ranked };
  if (phase !== "finished") return gettext("You are %(place)s of %(total)s", standing);
  return you.rank === 1 && ranked > 1
    ? gettext("You win the cup!")
    : gettext("You came %(place)s of %(total)s", standing);
}

/** @param {NonNullable<Racer["rating"]>} rating */
function ratingText({ score, change, provisional }) {
  const signed = `${change < 0 ? "−" : "+"}${Math.abs(change)}`;
  const text = gettext("Rating %(rating)s (%(change)s)", { rating: String(score), change: signed });
  return provisional ? `${text} · ${pgettext("a rating", "provisional")}` : text;
}

/** @param {State} state */
export function headline(state) {
  if (state.cup) return cupHeadline(state.cup);
  const order = podiumOrder(state);
  if (order.length < 2)
    return state.racers[0]?.status === "won" && !isSeriesOver(state)
      ? gettext("Cleared!")
      : gettext("Finished");
  if (order[0].place === order[1].place) return gettext("It’s a tie");
  // The isolating marks do for plain text what <bdi> does for markup.
  const name = `\u2068${shownName(order[0].name)}\u2069`;
  const isOwn = order[0].seat === state.you?.seat;
  if (isSeriesOver(state))
    return isOwn ? gettext("You win the series!") : gettext("%(name)s wins the series", { name });
  if (state.round?.of === 1) return isOwn ? gettext("You win!") : gettext("%(name)s wins", { name });
  return isOwn ? gettext("You win the round!") : gettext("%(name)s wins the round", { name });
}

/** @param {State} state */
export function showResults(state) {
  const { round, you } = state;
  if (!round) return;
  /** @template {Placed} Row @param {Row[]} rows */
  const marked = (rows) => rows.map((row) => ({ ...row, own: row.seat === you?.seat }));

  showPodium(part("podium"), podiumOrder(state));
  setText(part("rating"), ratingNote(state));
  const { number } = round;
  const title = state.cup
    ? gettext("Round %(number)s, in your group", { number })
    : gettext("Round %(number)s", { number });
  setText(part("results-title"), round.of > 1 ? title : gettext("Results"));
  fill(part("results"), marked(roundOrder(state)), (racer) =>
    tableRow(
      racer,
      // A guest's game opens only for those in the room.
      racer.kind === "guest" && !you?.seat ? [] : links(racer),
      resultOf(racer),
      ...(state.cup ? [] : [racer.kind === "ghost" ? "" : `+${racer.points}`]),
    ),
  );
  part("series").hidden = Boolean(state.cup) || round.of === 1 || seriesOrder(state).length < 2;
  fill(part("scores"), marked(seriesOrder(state)), (score) => tableRow(score, [], String(score.points)));
  setText(part("deal"), gettext("Practise deal %(deal)s", { deal: String(round.deal) }));
  setAttribute(part("deal"), "href", dealLink(round));
}

/** @param {Placed & {own: boolean}} who @param {Node[]} extras @param {...string} figures */
export function tableRow(who, extras, ...figures) {
  const name = Object.assign(make("th", "", nameOf(who), ...extras), { scope: "row" });
  const line = make("tr", "", make("td", "number", String(who.place ?? "–")), name);
  // Without <bdi>, a right-to-left page would put a sign after its number.
  line.append(...figures.map((figure) => make("td", "number", make("bdi", "", figure))));
  setAttribute(line, "aria-current", who.own && "true");
  return line;
}

/**
 * Returns the link to a racer's review. It opens in a new tab, so that the player stays in the room.
 * @param {Racer & {own: boolean}} racer
 */
function links({ attempt, held, own, kind, name }) {
  if (!attempt) return [];
  // A held run is closed to all but its own account.
  if (held && !(own && kind === "account")) return [make("span", "room-links", gettext("Replay held"))];
  const ariaLabel = gettext("Review of %(name)s’s game", { name: shownName(name) });
  const link = { href: `/review/${attempt}/`, target: "_blank", ariaLabel };
  return [
    make("span", "room-links", Object.assign(make("a", "", pgettext("verb, a button", "Review")), link)),
  ];
}
