// "Your statistics": a guest's from storage, a signed-in player's from the server.

import { setText } from "../dom.js";
import { formatTime } from "../format.js";
import { guestFigures } from "../records.js";
import { isKept, watch } from "../storage.js";

/** @import { Figures } from "../records.js" */

/** @param {Figures} figures @param {number} passes */
function draw({ win_rate: rate, best_time_ms: best, ...counts }, passes) {
  const texts = {
    ...counts,
    win_rate: rate === null ? "–" : `${Math.round(rate * 100)}%`,
    best_time_ms: best === null ? "–" : formatTime(best),
    passes: passes === 1 ? "One pass" : "Three passes",
  };
  for (const [name, text] of Object.entries(texts)) {
    for (const cell of document.querySelectorAll(`[data-figure="${name}"]`))
      setText(cell, text.toLocaleString("en"));
  }
}

/** Keeps the page's `data-figure` elements up to date. @param {import("../session.js").Session} session @param {import("./solo.js").Page} page */
export function showFigures(session, page) {
  let [shown, asked] = [`${page.passes ?? 3},false,`, 0];
  async function refresh() {
    const passes = session.attempt?.passes ?? page.passes ?? 3;
    if (!page.player) return draw(guestFigures(passes), passes);
    const turn = ++asked;
    const response = await fetch(`/play/figures?passes=${passes}`).catch(() => null);
    const figures = response?.ok && (await response.json().catch(() => null));
    if (figures && turn === asked) draw(figures, passes);
  }

  // The figures change when an attempt's first move is stored, and when it ends.
  session.on("change", () => {
    const { attempt, result, unsaved } = session;
    if (!attempt) return;
    const stage = [attempt.passes, attempt.log.length > unsaved && attempt.token, result?.status].join();
    if (stage !== shown) refresh();
    shown = stage;
  });
  addEventListener("games-saved", refresh);
  if (page.figures) return draw(page.figures, page.passes ?? 3);
  watch((name) => name.startsWith("game:") || refresh());
  refresh();
  for (const note of document.querySelectorAll("[data-unkept]")) note.toggleAttribute("hidden", isKept());
}
