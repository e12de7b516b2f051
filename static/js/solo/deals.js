// Choosing practice deals, for the practice page and the embed.

import { find, setText } from "../dom.js";
import { loadOptions } from "../storage.js";

/** @import { Page, Solo, Wanted } from "./solo.js" */

/** A random deal of the kind that the player's options ask for. @returns {Wanted} */
export function anyDeal() {
  const { winnableOnly, singlePass } = loadOptions();
  return { random: winnableOnly ? "winnable" : "any", passes: singlePass ? 1 : 3 };
}

/** Starts the page's deal; where it has none, the practice game in progress or a random one. @param {Solo} solo @param {Page} page */
export function openPractice(solo, { deal, passes, daily, opening }) {
  solo.session.on("game", () =>
    setText(find(document, "[data-deal-name]"), `Deal ${solo.session.attempt?.deal}`),
  );
  for (const box of document.querySelectorAll("[data-redeals]")) {
    box.addEventListener("change", () => {
      if (deal !== null || !solo.redeal(anyDeal()))
        solo.table.notices.say("That applies from the next new deal.");
    });
  }
  if (deal === null) {
    const begun = solo.shelf
      .all()
      .find((saved) => saved.log.length && !saved.daily && saved.passes === (passes ?? saved.passes));
    solo.start(
      begun
        ? { deal: Number(begun.deal), passes: begun.passes }
        : { ...anyDeal(), ...(passes && { passes }) },
    );
  } else if (daily && !opening) {
    solo.resumeOrWait();
  } else {
    solo.start({ deal, passes: passes ?? 3 });
  }
}
