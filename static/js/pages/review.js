import "../site.js";
import { withCards } from "../board/small-cards.js";
import { fetchJson, find, make, setText } from "../dom.js";
import { formatNumber, gettext } from "../language.js";
import { chargeVisitor, visitorsPrice } from "../records.js";
import { slipButton } from "../review/moves.js";
import { fetchDetours, fetchPar, fetchVerdicts, payForReview, Refusal } from "../review/requests.js";
import { stepsOf, summarise, turningPoint } from "../review/story.js";
import { readDurations, showTime } from "../review/time.js";
import { Viewer } from "../review/viewer.js";
import { player } from "../who.js";

/** @import { Step } from "../review/story.js" */

const SLIPS_SHOWN = 5;
/** @type {Record<string, string>} */
const FINAL_REFUSALS = {
  closed: gettext("Look back at this game, and leave today’s leaderboard?"),
  bad_message: gettext("This link holds no game to review"),
};

const root = find(document, "[data-review]");
const { verdictsUrl = "", parUrl = "" } = root.dataset;
/** @type {{deal: number, passes: number, cards: string[], daily: string | null, entries: [string, number][]} | ""} A stored game. */
const stored = JSON.parse(find(document, "#recording").textContent ?? "");
const game =
  stored &&
  String(
    new URLSearchParams({
      ...{ deal: String(stored.deal), passes: String(stored.passes) },
      log: stored.entries.map(([move]) => move).join(" "),
      times: stored.entries.map(([, at]) => at).join(),
    }),
  );
const refusal = find(document, "[data-refusal]");
const viewer = new Viewer(root);

/** Returns a visitor's game from the URL's fragment, or else from its query. */
const gameInAddress = () => (location.hash.includes("deal=") ? location.hash : location.search).slice(1);

/** @param {string} name @param {string | number} value */
function fill(name, value) {
  const element = root.querySelector(`[data-${name}]`);
  if (element) setText(element, typeof value === "number" ? formatNumber(value) : value);
}

/** @param {Step[]} steps @param {number | null} par */
function showSummary(steps, par) {
  const [headline, explanation] = summarise(steps, par);
  fill("headline", headline);
  const element = find(root, "[data-explanation]");
  // The summary is a live region, and is shown again when par arrives.
  if (element.dataset.explanation !== explanation) element.replaceChildren(...withCards(explanation));
  element.dataset.explanation = explanation;
}

/** Shows all that needs no solver. @param {import("../review/requests.js").Verdicts} verdicts */
function showGame(verdicts) {
  const steps = stepsOf(verdicts);
  const end = steps[steps.length - 1];
  const deal = gettext("Deal %(deal)s", { deal: String(verdicts.deal) });
  fill("subject", ` · ${deal}${verdicts.passes === 1 ? ` · ${gettext("One pass")}` : ""}`);
  fill("moves", end.line.length);
  fill("undos", verdicts.log.filter((entry) => entry === "undo").length);
  fill("cards-left", end.position.left);
  const durations = readDurations(wanted.get("times"), verdicts.log.length);
  const times = durations && String(wanted.get("times")).split(",").map(Number);
  // A replay's URL opens at the deal, and a review's at the move that decided the game.
  const decided = turningPoint(steps) ?? (end.position.left && !steps[0].why ? end : steps[0]);
  viewer.open(verdicts.deal, steps, times, location.pathname.startsWith("/replay/") ? 0 : decided.index);
  if (durations) showTime(find(root, "[data-time]"), steps, durations, [], []);
  find(root, "[data-details]").hidden = false;
  return { steps, end, durations };
}

/** Returns a losing move with its reason, unless the summary gives that. @param {Step} step @param {Step[]} steps */
function slipItem(step, steps) {
  const isSummarised = step === turningPoint(steps) && steps.at(-1)?.winnable === false;
  const reason = step.why && !isSummarised ? [make("p", "help", ...withCards(step.why.message))] : [];
  return make("li", "", slipButton(step), ...reason);
}

/** @param {URLSearchParams} game */
async function showReview(game) {
  const verdicts = await fetchVerdicts(verdictsUrl, game);
  const { steps, end, durations } = showGame(verdicts);
  showSummary(steps, null);

  // The latest slip comes first: in a lost game, that is the one that decided it.
  const slips = steps
    .filter((step) => step.better)
    .reverse()
    .slice(0, SLIPS_SHOWN);
  find(root, "[data-slips] ul").append(...slips.map((step) => slipItem(step, steps)));
  find(root, "[data-slips]").hidden = !slips.length;
  if (steps[0].winnable === false) {
    find(root, "[data-play-on]").hidden = find(root, "[data-play-on-help]").hidden = true;
    find(root, "[data-new-deal]").classList.add("primary");
  }
  const answer = verdicts.daily && (await fetchJson(`/api/v1/daily/${verdicts.daily}/ghosts`));
  const rivals = (answer?.ghosts ?? []).filter((/** @type {{kind: string}} */ { kind }) =>
    /leader|median/.test(kind),
  );
  if (durations) showTime(find(root, "[data-time]"), steps, durations, [], rivals);

  const par = steps[0].winnable ? await fetchPar(parUrl, verdicts).catch(() => null) : null;
  fill("par", par ?? "–");
  showSummary(steps, par);
  if (!durations || end.position.left || end.line.length === par) return;
  const detours = await fetchDetours(verdicts, end.line).catch(() => []);
  showTime(find(root, "[data-time]"), steps, durations, detours, rivals);
}

/** @param {unknown} error */
function showRefusal(error) {
  if (!(error instanceof Refusal)) throw error;
  const { code, message, date } = error;
  if (date && !player && !wanted.has("coached") && visitorsPrice(date) !== "due") return reviewAsVisitor();
  setText(find(refusal, "[data-reason]"), FINAL_REFUSALS[code] ?? gettext("The review did not load"));
  setText(find(refusal, "p"), message);
  const retry = find(refusal, "[data-retry]");
  retry.hidden = code in FINAL_REFUSALS;
  retry.onclick = () => location.reload();
  /** @type {HTMLFormElement} */
  const form = find(refusal, "form");
  form.hidden = !date;
  form.onsubmit = (event) => {
    event.preventDefault();
    [root.hidden, refusal.hidden] = [false, true];
    if (player) return payForReview(form, wanted).then(review, showRefusal);
    chargeVisitor(String(date));
    reviewAsVisitor();
  };
  // A stored game can be watched all the same.
  [root.hidden, refusal.hidden] = [!stored, false];
  if (stored) fill("headline", gettext("The replay"));
}

function review() {
  showReview(wanted).catch(showRefusal);
}

function reviewAsVisitor() {
  wanted.set("coached", "1");
  review();
}

const source = game || gameInAddress();
const wanted = new URLSearchParams(source);
wanted.delete("coached"); // No link may skip the question.
if (stored) {
  const log = stored.entries.map(([move]) => move);
  showGame({ ...stored, log, winnable: Array(log.length + 1).fill(null), slips: [] });
}
review();
addEventListener("hashchange", () => {
  if (location.hash.includes("deal=")) location.reload();
  // The skip link changes the fragment too, and must not take the game out of the URL.
  else if (!game) history.replaceState(null, "", `#${source}`);
});
