// After a round: the podium, the round's results and the series score.

import { make, setAttribute, setText } from "../dom.js";
import { formatTime, ordinal, plural } from "../format.js";
import { dealLink } from "../links.js";
import { ownRacer, roundOrder, seriesOrder } from "./model.js";
import { fill, nameOf, part, resultOf } from "./parts.js";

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
export const totalOf = ({ left, time_ms: timeMs }) =>
  left ? `${plural(left, "card")} left` : formatTime(timeMs);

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
    ? seriesOrder(state).map((row) => ({ ...row, figure: plural(row.points, "point") }))
    : roundOrder(state).map((racer) => ({ ...racer, figure: resultOf(racer) }));
}

/**
 * Returns the rows for the podium's three steps. A tie that runs past them shares one step.
 * @template {Placed} Row @param {Row[]} order
 */
export function steps(order) {
  if (order.length < 4 || order[3].place !== order[2].place) return order.slice(0, 3);
  const tied = order.filter(({ place }) => place === order[2].place);
  const together = { ...tied[0], name: `${tied.length} tied`, kind: "account", computer: false };
  return [...order.slice(0, order.indexOf(tied[0])), together];
}

/** @param {State} state */
function ratingNote(state) {
  const own = ownRacer(state);
  if (state.cup) return cupNote(state.cup);
  if (!state.quick || !own) return "";
  if (own.kind === "guest") return "Sign in to earn a rating when you race other players.";
  if (own.held) return "That was so fast that staff will check it before your rating changes.";
  if (!own.rating) return "Your rating stays the same, because no other signed-in player finished this race.";
  return ratingText(own.rating);
}

/** @param {Cup} cup */
function cupNote({ phase, you, held_up: wasHeldUp }) {
  if (phase === "round" || !you?.rounds.some(Boolean)) return "";
  if (!you.rank) return "That was so fast that staff will check it before you get a place.";
  if (phase === "finished" && you.rating) return ratingText(you.rating);
  if (phase === "finished") return wasHeldUp ? "The site was down, so this cup is not rated." : "";
  return you.moved ? `${you.moved > 0 ? "Up" : "Down"} ${plural(Math.abs(you.moved), "place")}` : "";
}

/** @param {Cup} cup */
function cupHeadline({ phase, you, ranked }) {
  if (phase === "round") return "Adding up the results…";
  if (!you?.rank) return phase === "finished" ? "The cup is over" : "The standings";
  const standing = `${ordinal(you.rank)} of ${ranked.toLocaleString("en")}`;
  if (phase !== "finished") return `You are ${standing}`;
  return you.rank === 1 && ranked > 1 ? "You win the cup!" : `You came ${standing}`;
}

/** @param {NonNullable<Racer["rating"]>} rating */
function ratingText({ score, change, provisional }) {
  return `Rating ${score} (${change < 0 ? "−" : "+"}${Math.abs(change)})${provisional ? " · provisional" : ""}`;
}

/** @param {State} state */
export function headline(state) {
  if (state.cup) return cupHeadline(state.cup);
  const order = podiumOrder(state);
  const prize = isSeriesOver(state) ? " the series" : state.round?.of === 1 ? "" : " the round";
  if (order.length < 2)
    return state.racers[0]?.status === "won" && !isSeriesOver(state) ? "Cleared!" : "Finished";
  if (order[0].place === order[1].place) return "It’s a tie";
  // The isolating marks do for plain text what <bdi> does for markup.
  return order[0].seat === state.you?.seat ? `You win${prize}!` : `\u2068${order[0].name}\u2069 wins${prize}`;
}

/** @param {State} state */
export function showResults(state) {
  const { round, you } = state;
  if (!round) return;
  /** @template {Placed} Row @param {Row[]} rows */
  const marked = (rows) => rows.map((row) => ({ ...row, own: row.seat === you?.seat }));

  fill(part("podium"), marked(steps(podiumOrder(state))), (winner) => {
    const step = make("span", "room-step", ordinal(winner.place ?? 0));
    const item = make("li", "", nameOf(winner), make("span", "room-note", winner.figure), step);
    item.dataset.place = String(winner.place);
    return item;
  });
  setText(part("rating"), ratingNote(state));
  setText(
    part("results-title"),
    round.of > 1 ? `Round ${round.number}${state.cup ? ", in your group" : ""}` : "Results",
  );
  fill(part("results"), marked(roundOrder(state)), (racer) =>
    tableRow(
      racer,
      links(racer),
      resultOf(racer),
      ...(state.cup ? [] : [racer.kind === "ghost" ? "" : `+${racer.points}`]),
    ),
  );
  part("series").hidden = Boolean(state.cup) || round.of === 1 || seriesOrder(state).length < 2;
  fill(part("scores"), marked(seriesOrder(state)), (score) => tableRow(score, [], String(score.points)));
  setText(part("deal"), `Practise deal ${round.deal}`);
  setAttribute(part("deal"), "href", dealLink(round));
}

/** @param {Placed & {own: boolean}} who @param {Node[]} extras @param {...string} figures */
export function tableRow(who, extras, ...figures) {
  const name = Object.assign(make("th", "", nameOf(who), ...extras), { scope: "row" });
  const line = make("tr", "", make("td", "number", String(who.place ?? "–")), name);
  line.append(...figures.map((figure) => make("td", "number", figure)));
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
  if (held && !(own && kind === "account")) return [make("span", "room-links", "Replay held")];
  const link = { href: `/review/${attempt}/`, target: "_blank", ariaLabel: `Review of ${name}’s game` };
  return [make("span", "room-links", Object.assign(make("a", "", "Review"), link))];
}
