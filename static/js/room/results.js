// After a round: the podium, the round's results and the series score.

import { make, setAttribute, setText } from "../dom.js";
import { gettext, pgettext } from "../language.js";
import { dealLink } from "../links.js";
import { shownName } from "../names.js";
import { showPodium } from "../podium.js";
import { nameOf } from "../racers.js";
import { roundOrder, seriesOrder } from "./model.js";
import { fill, part, resultOf } from "./parts.js";

/** @import { Outcome, Placed } from "./kinds/kind.js" */
/** @import { Racer, State } from "./model.js" */

/** @param {State} state @param {Outcome} outcome */
export function showResults(state, { podium, note, tableTitle, hasPoints }) {
  const { round, you } = state;
  if (!round) return;
  /** @template {Placed} Row @param {Row[]} rows */
  const marked = (rows) => rows.map((row) => ({ ...row, own: row.seat === you?.seat }));

  showPodium(part("podium"), podium);
  setText(part("rating"), note);
  setText(part("results-title"), tableTitle);
  fill(part("results"), marked(roundOrder(state)), (racer) =>
    tableRow(
      racer,
      // A guest's game opens only for those in the room.
      racer.kind === "guest" && !you?.seat ? [] : links(racer),
      resultOf(racer),
      ...(hasPoints ? [racer.kind === "ghost" ? "" : `+${racer.points}`] : []),
    ),
  );
  part("series").hidden = !hasPoints || round.of === 1 || seriesOrder(state).length < 2;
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
