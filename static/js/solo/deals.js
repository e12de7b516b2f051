// Choosing practice deals, for the practice page and the embed.

import { phaseOf } from "../days.js";
import { find, setText } from "../dom.js";
import { formatDate } from "../format.js";
import { loadOptions } from "../storage.js";

/** @import { Page, Solo, Wanted } from "./solo.js" */

const DIFFICULTIES = ["easy", "medium", "hard"];

/** A random deal of the kind that the player's options ask for. @returns {Wanted} */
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
    const day = date && (phaseOf(date, socket.now()) === "open" ? "Today’s deal" : formatDate(date));
    setText(find(document, "[data-deal-name]"), (!opening && day) || `Deal ${attempt?.deal}`);
  });
  for (const box of document.querySelectorAll("[data-redeals]")) {
    box.addEventListener("change", () => {
      if (deal !== null || !solo.redeal(anyDeal()))
        solo.table.notices.say("That applies from the next new deal.");
    });
  }
  const begun = solo.shelves.begun();
  // A frame's address cannot follow its game, so after New it finds that game on its own shelf.
  const latest = solo.isFramed ? begun.slice(0, 1) : deal === null && !difficulty ? begun : [];
  const inHand = latest.find(
    (saved) => !saved.daily && (solo.isFramed || saved.passes === (passes ?? saved.passes)),
  );
  if (inHand) {
    solo.start({ deal: Number(inHand.deal), passes: inHand.passes });
  } else if ((daily || challenge) && !opening) {
    solo.resumeOrWait();
  } else if (deal === null) {
    solo.start({ ...anyDeal(difficulty), ...(passes && { passes }) });
  } else {
    solo.start({ deal, passes: passes ?? 3 });
  }
}
