// Opens one of the player's earlier results again, with its rank, its verdict and Share.
// Any button with `data-win` does that. It names an attempt's id or a daily's date, or is empty for the latest win.

import { fetchJson, make, setText } from "../dom.js";
import { formatDate, formatResult } from "../format.js";
import { gettext, ngettext, pgettext } from "../language.js";
import { QUICK_RACE } from "../links.js";
import { dealCards } from "../offline/shuffle.js";
import { results } from "../records.js";
import { Game } from "../rules.js";
import { challengeVerdict, runsToRace, verdict } from "./field.js";
import { decidingGames } from "./own-day.js";
import { share, shareText } from "./share.js";
import { linesOfResult, needsQuickRace } from "./standing.js";

/** @import { FrameKeeper } from "./keepers.js" */
/** @typedef {{game: import("../shelf.js").Attempt, result: import("../session/session.js").Result}} Win */

/** @param {number | null} player @param {FrameKeeper} [frame] An embed's keeper. */
export function offerEarlierWins(player, frame) {
  addEventListener("click", ({ target }) => {
    const wanted = target instanceof HTMLButtonElement ? target.dataset.win : undefined;
    if (wanted !== undefined) open(findWin(wanted, player, frame));
  });
}

/** @param {string} wanted @param {number | null} player @param {FrameKeeper} [frame] @returns {Promise<Win>} */
async function findWin(wanted, player, frame) {
  const day = wanted.includes("-") ? wanted : undefined;
  const wins = player
    ? []
    : results().filter(({ timeMs, daily }) => timeMs !== null && (!day || daily === day));
  if (day)
    wins.sort((a, b) => Number(b.assisted) - Number(a.assisted) || Number(b.timeMs) - Number(a.timeMs));
  const kept = wins.at(-1);
  // A visitor's day without a win opens at their first try.
  const others = !player && kept?.daily !== null ? decidingGames(kept?.daily ?? day ?? "") : [];
  if (kept?.game) return unsignedWin({ ...kept, ...kept.game });
  const body = JSON.stringify({
    day,
    attempt: Number(wanted) || undefined,
    receipt: kept?.receipt ?? others[0],
    others,
    member: frame?.secret,
  });
  // A frame never plays as whoever is signed in to the site.
  const credentials = frame ? "omit" : "same-origin";
  const answer = await fetchJson("/play/win", { method: "POST", credentials, body });
  if (!answer?.game)
    throw new Error(answer?.message ?? gettext("The site could not be reached. Try again in a moment."));
  return answer;
}

/** Builds the result of a visitor's win that the server never saw. @param {any} game @returns {Win} */
function unsignedWin(game) {
  const moves = Game.fromCards(dealCards(game.deal), game.passes).replay(game.log).line.length;
  const unranked = {
    ranked: false,
    rank: null,
    best_ms: null,
    unranked: game.assisted ? "assisted" : "local",
  };
  return { game, result: { status: "won", time_ms: game.timeMs, moves, ...unranked } };
}

/** @param {Win} win @param {{name: string, time_ms: number} | undefined} challenge */
async function verdictOn({ game, result }, challenge) {
  const hasWon = result.status === "won";
  if (challenge) return challengeVerdict(hasWon ? result.time_ms : null, challenge);
  if (!hasWon || result.day?.waiting || result.friends) return "";
  const { ghosts = [], pacers = [] } =
    (game.daily && (await fetchJson(`/api/v1/daily/${game.daily}/ghosts`))) ?? {};
  /** @type {import("./race.js").Recording[]} */
  const runs = runsToRace(ghosts, pacers);
  const others = runs.filter(({ kind }) => kind !== "you");
  const times = others.map(({ name, time_ms: timeMs }) => ({ name, timeMs }));
  return verdict(result.time_ms, times).join(" ");
}

/** @param {Promise<Win>} finding */
async function open(finding) {
  const [title, note] = [make("h2", "", gettext("Your result")), make("p", "muted", gettext("Loading…"))];
  const close = Object.assign(make("button", "button", pgettext("verb, a button", "Close")), {
    onclick: () => dialog.close(),
  });
  const actions = make("p", "actions", close);
  const dialog = make("dialog", "earlier-win", title, note, actions);
  Object.assign(dialog, { ariaLabel: gettext("Your result"), onclose: () => dialog.remove() });
  note.role = "status";
  document.body.append(dialog);
  dialog.showModal();
  const win = await finding.catch((error) => setText(note, error.message));
  if (!win) return;

  const { game, result } = win;
  const page = JSON.parse(document.querySelector("#page-data")?.textContent ?? "{}");
  const challenge = page.deal === game.deal ? page.challenge : undefined;
  const [cards, day = null] = [dealCards(Number(game.deal)), result.day];
  const { line, position } = Game.fromCards(cards, game.passes).replay(game.log);
  const text = shareText({ ...game, cards }, result, {
    day,
    answeredMs: challenge?.time_ms,
    hostPage: page.share,
  });
  const { headlines, notes } = linesOfResult(game, result, day);
  const box = Object.assign(make("textarea"), {
    hidden: true,
    readOnly: true,
    rows: 6,
    ariaLabel: gettext("Text to share"),
  });
  const send = make(
    "button",
    "button primary",
    challenge && !position.left ? gettext("Send one back") : pgettext("verb, a button", "Share"),
  );
  const race = make("p", "muted");
  send.onclick = async () => setText(note, await share(text, box));
  setText(title, game.daily ? formatDate(game.daily) : gettext("Deal %(deal)s", { deal: String(game.deal) }));
  setText(note, "");
  title.after(
    make("p", "earlier-win-time", formatResult(position.left, result.time_ms)),
    make("p", "muted", ngettext("%(count)s move", "%(count)s moves", line.length)),
    make("p", "result-standing", headlines.join("\n")),
    make("p", "result-race", notes.join("\n")),
    race,
  );
  actions.prepend(send);
  if (needsQuickRace(day))
    actions.prepend(
      Object.assign(make("a", "button", gettext("Confirm it in a quick race")), { href: QUICK_RACE }),
    );
  actions.after(box);
  setText(race, await verdictOn(win, challenge));
}
