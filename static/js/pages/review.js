import "../site.js";
import { find, make, setText } from "../dom.js";
import { chargeVisitor, visitorsPrice } from "../records.js";
import { slipButton } from "../review/moves.js";
import { fetchPar, fetchVerdicts, payForReview, Refusal } from "../review/requests.js";
import { stepsOf, summarise, turningPoint } from "../review/story.js";
import { readDurations, showTime } from "../review/time.js";
import { Viewer } from "../review/viewer.js";
import { player } from "../who.js";

/** @import { Step } from "../review/story.js" */

const SLIPS_SHOWN = 5;
/** @type {Record<string, string>} */
const FINAL_REFUSALS = {
  closed: "Give up the day’s rank for this review?",
  bad_message: "This link holds no game to review",
};

const root = find(document, "[data-review]");
const { game = "", verdictsUrl = "", parUrl = "" } = root.dataset;
const refusal = find(document, "[data-refusal]");
const viewer = new Viewer(root);

/** A visitor's game is in the fragment, or else in the query. */
const gameInAddress = () => (location.hash.includes("deal=") ? location.hash : location.search).slice(1);

/** @param {string} name @param {string | number} value */
const fill = (name, value) => setText(find(root, `[data-${name}]`), String(value));

/** @param {Step[]} steps @param {number | null} par */
function showSummary(steps, par) {
  const [headline, explanation] = summarise(steps, par);
  fill("headline", headline);
  fill("explanation", explanation);
}

/** @param {URLSearchParams} game */
async function showReview(game) {
  const verdicts = await fetchVerdicts(verdictsUrl, game);
  const steps = stepsOf(verdicts);
  const end = steps[steps.length - 1];
  showSummary(steps, null);
  fill("subject", ` · Deal ${verdicts.deal}${verdicts.passes === 1 ? " · One pass" : ""}`);
  fill("moves", end.line.length);
  fill("undos", verdicts.log.filter((entry) => entry === "undo").length);
  fill("cards-left", end.position.left);

  // The latest first: in a lost game, that is the one that decided it.
  const slips = steps
    .filter((step) => step.better)
    .reverse()
    .slice(0, SLIPS_SHOWN);
  find(root, "[data-slips] ul").append(...slips.map((step) => make("li", "", slipButton(step))));
  find(root, "[data-slips]").hidden = !slips.length;
  const durations = readDurations(game.get("times"), verdicts.log.length);
  if (durations) showTime(find(root, "[data-time]"), steps, durations);
  if (steps[0].winnable === false) {
    find(root, "[data-play-on]").hidden = find(root, "[data-play-on-help]").hidden = true;
    find(root, "[data-new-deal]").classList.add("primary");
  }
  find(root, "[data-details]").hidden = false;
  viewer.open(verdicts.deal, steps, (turningPoint(steps) ?? (end.position.left ? end : steps[0])).index);

  const par = steps[0].winnable ? await fetchPar(parUrl, verdicts).catch(() => null) : null;
  fill("par", par ?? "–");
  showSummary(steps, par);
}

/** @param {unknown} error */
function showRefusal(error) {
  if (!(error instanceof Refusal)) throw error;
  const { code, message, date } = error;
  if (date && !player && !wanted.has("coached") && visitorsPrice(date) !== "due") return reviewAsVisitor();
  setText(find(refusal, "h1"), FINAL_REFUSALS[code] ?? "The review did not load");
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
  [root.hidden, refusal.hidden] = [true, false];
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
review();

addEventListener("hashchange", () => {
  if (location.hash.includes("deal=")) location.reload();
  // The skip link changes the fragment too, and must not take the game out of the address.
  else if (!game) history.replaceState(null, "", `#${source}`);
});
