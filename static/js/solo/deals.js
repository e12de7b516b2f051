// Choosing practice deals, for the practice page and the embed.

import { phaseOf } from "../days.js";
import { find, setText } from "../dom.js";
import { formatDate } from "../format.js";
import { gettext } from "../language.js";
import { loadOptions } from "../storage.js";

/** @import { Wanted } from "./games.js" */
/** @import { Page, Solo } from "./solo.js" */

const DIFFICULTIES = ["easy", "medium", "hard"];

/** Returns a request for a random deal of the kind that the player's options ask for. @returns {Wanted} */
export function anyDeal(difficulty = loadOptions().difficulty) {
  const { winnableOnly, singlePass } = loadOptions();
  const passes = singlePass ? 1 : 3;
  return DIFFICULTIES.includes(difficulty)
    ? { random: "winnable", passes, difficulty }
    : { random: winnableOnly ? "winnable" : "any", passes };
}

/** Starts the page's deal; where it has none, the practice game in progress or a random one. @param {Solo} solo @param {Page} page */
export function openPractice(solo, { deal, passes, daily, opening, difficulty, challenge }) {
  solo.session.on("game", () => {
    const { attempt, socket } = solo.session;
    const date = attempt?.daily;
    const day = date && (phaseOf(date, socket.now()) === "open" ? gettext("Today’s deal") : formatDate(date));
    const name = (!opening && day) || gettext("Deal %(deal)s", { deal: String(attempt?.deal) });
    setText(find(document, "[data-deal-name]"), name);
  });
  for (const box of document.querySelectorAll("[data-redeals]")) {
    box.addEventListener("change", () => {
      if (deal !== null || solo.session.game?.log.length || !solo.games.giveUpFor(anyDeal()))
        solo.table.notices.say(gettext("Your next new deal will use that option."));
    });
  }
  const inHand = solo.keeper.toCarryOn();
  if (inHand) {
    solo.games.start({ deal: Number(inHand.deal), passes: inHand.passes });
  } else if ((daily || challenge) && !opening) {
    solo.resumeOrWait();
  } else if (deal === null) {
    solo.games.start({ ...anyDeal(difficulty), ...(passes && { passes }) });
  } else {
    solo.games.start({ deal, passes: passes ?? 3 });
  }
}
