// "Your statistics", from whoever keeps the record.

import { find, setText } from "../dom.js";
import { formatPercent, formatTime } from "../format.js";
import { formatNumber, gettext } from "../language.js";
import { isKept, watch } from "../storage.js";
import { ownRecord } from "./own-record.js";

/** @import { Figures } from "../records.js" */

/** @param {Figures} figures @param {number} passes */
export function drawFigures({ win_rate: rate, best_time_ms: best, ...counts }, passes) {
  document.querySelector('[data-win=""]')?.toggleAttribute("hidden", !counts.won);
  const texts = {
    ...counts,
    win_rate: rate === null ? "–" : formatPercent(Math.round(rate * 100)),
    best_time_ms: best === null ? "–" : formatTime(best),
    passes: passes === 1 ? gettext("One pass") : gettext("Three passes"),
  };
  for (const [name, text] of Object.entries(texts)) {
    for (const cell of document.querySelectorAll(`[data-figure="${name}"]`))
      setText(cell, typeof text === "number" ? formatNumber(text) : text);
  }
}

/** Keeps the page's `data-figure` elements up to date. @param {import("./solo.js").Solo} solo @param {import("./solo.js").Page} page */
export function showFigures(solo, page) {
  const { session } = solo;
  let shown = `${page.passes ?? 3},false`;
  const refresh = () => ownRecord.refreshFigures();

  /** Par and split times mean nothing until a first win, so they wait for it. @param {Figures} figures @param {number} passes */
  function show(figures, passes) {
    drawFigures(figures, passes);
    solo.hasWon ||= figures.won > 0;
    find(document, ".table").toggleAttribute("data-has-won", solo.hasWon);
  }

  // The figures also change when an attempt's first move is stored.
  session.on("change", () => {
    const { attempt, result, unsaved } = session;
    if (!attempt || result) return;
    const stage = [attempt.passes, attempt.log.length > unsaved && attempt.token].join();
    if (stage !== shown) refresh();
    shown = stage;
  });
  ownRecord.on("figures", show);
  const showUnkept = () => document.querySelector("[data-unkept]")?.toggleAttribute("hidden", isKept());
  addEventListener("unkept", showUnkept);
  showUnkept();
  if (page.figures) return show(page.figures, page.passes ?? 3);
  watch((name) => name.startsWith("game:") || refresh());
  refresh();
}
