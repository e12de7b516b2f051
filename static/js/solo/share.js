// Sharing a result. The text holds no card and no move.

import { formatTime, plural } from "../format.js";
import { dealLink } from "../links.js";

/** @param {import("../storage.js").Attempt} attempt @param {import("../session.js").Result} result */
export function shareText(attempt, { time_ms: timeMs, moves, ranked, rank, best_ms: bestMs }) {
  const { daily, deal, assisted, passes } = attempt;
  const notes = [
    `Cleared in ${formatTime(timeMs)}`,
    plural(moves, "move"),
    passes === 1 && "one pass",
    assisted && "with a hint",
    ranked && timeMs === bestMs && `rank ${rank}`,
  ];
  const link = new URL(daily ? `/?day=${daily}` : dealLink(attempt), location.href);
  return `Pyramid Race ${daily ?? `deal ${deal}`}\n🔺 ${notes.filter(Boolean).join(" · ")}\n${link}`;
}

/** Tries the share sheet, then the clipboard. @param {string} text @returns {Promise<"shared" | "copied" | "refused">} */
export async function share(text) {
  try {
    await navigator.share({ text });
    return "shared";
  } catch (error) {
    const dismissed = error instanceof DOMException && error.name === "AbortError";
    if (dismissed) return "shared";
  }
  try {
    await navigator.clipboard.writeText(text);
    return "copied";
  } catch {
    return "refused";
  }
}
