// Fills in a guest's stats from their browser's record.

import { showStreak } from "../days.js";
import { find, setText } from "../dom.js";
import { formatTime } from "../format.js";
import { expireIdle, guestDays, guestFigures } from "../records.js";

const now = 1000 * Number(find(document, "[data-now]").dataset.now);
expireIdle(now);

const figures = guestFigures(Number(find(document, "[data-passes]").dataset.passes));
const shown = {
  ...figures,
  win_rate: figures.win_rate === null ? "–" : `${Math.round(figures.win_rate * 100)}%`,
  best_time_ms: figures.best_time_ms === null ? "–" : formatTime(figures.best_time_ms),
};
for (const [name, value] of Object.entries(shown)) {
  setText(find(document, `[data-figure="${name}"]`), value.toLocaleString("en"));
}
find(document, "[data-no-games]").hidden = figures.played > 0;
showStreak(guestDays(), now);
