// The home page's line about the next cup. It is on the Start card and the result, so it interrupts no game.

import { setText } from "../dom.js";
import { formatClock } from "../format.js";
import { gettext } from "../language.js";
import { localTime } from "../local-times.js";
import { betweenTaps } from "../taps.js";

const SOON_MS = 5 * 60_000;

/** @param {import("./solo.js").Page} page @param {() => number} now */
export function showNextCup(page, now) {
  function draw() {
    const start = page.cups.find((at) => at > now());
    const isSoon = start !== undefined && start - now() < SOON_MS;
    for (const line of document.querySelectorAll(".cup-line")) {
      line.toggleAttribute("hidden", !start);
      for (const name of ["button", "primary"]) line.classList.toggle(name, isSoon);
      if (!start) continue;
      setText(
        line,
        isSoon
          ? gettext("Enter the cup: %(countdown)s", { countdown: formatClock(start - now() + 999) })
          : gettext("Next cup at %(time)s", { time: localTime(start) }),
      );
    }
  }
  setInterval(betweenTaps, 1000, draw);
  draw();
}
