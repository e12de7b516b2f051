// Asks a player whether what others left in this browser is theirs: a visitor's games, or a guest's place.

import { phaseOf } from "./days.js";
import { find, make, setText } from "./dom.js";
import { accept, COSTS, costOf, mayHave } from "./handover.js";
import { formatNumber, gettext, ngettext, withElements } from "./language.js";
import { send, unclaimedGames, undeclined, visitorsParcels } from "./outbox.js";
import { coachedDates } from "./records.js";
import { read, write } from "./storage.js";
import { serverNow } from "./who.js";

/** @import { Parcel } from "./outbox.js" */

/**
 * Says whether the page allows this. It cancels `interrupt` while a game is under way, and `discard` while it
 * shows a result.
 * @param {"interrupt" | "discard"} type
 */
const may = (type) => dispatchEvent(new Event(type, { cancelable: true }));

/** @param {number} count */
function gamesHeld(count) {
  const sentence = ngettext(
    "This browser holds %(number)s game that someone played without an account.",
    "This browser holds %(number)s games that someone played without an account.",
    count,
  );
  return withElements(sentence, { number: make("strong", "", formatNumber(count)) });
}

/** @param {number} player */
export function offerClaims(player) {
  /** @type {HTMLDialogElement} */
  const dialog = find(document, "[data-claim]");
  const offer = document.querySelector("[data-claim-offer]");
  const declined = `declined:${player}`;
  let guest = Number(dialog.dataset.guest) || undefined;
  let [isSending, isOffering] = [false, false];

  const renew = () => may("interrupt") && may("discard") && location.reload();

  // An unfinished game is asked about where it would be played on, before its cards show.
  const unfinished = () =>
    document.querySelector(".table [data-cover=result]") ? unclaimedGames(player) : [];

  /** @param {Parcel[]} parcels @param {number} [merged] */
  async function take(parcels, merged) {
    isSending = true;
    const error = await send(player, parcels, merged).catch((failure) => failure);
    isSending = false;
    if (error) return ask(parcels, merged, `${error.message} ${gettext("Nothing has been lost.")}`);
    if (merged) guest = undefined;
    renew();
  }

  /** @param {Parcel[]} parcels @param {number} [about] The guest. */
  function ask(parcels, about, problem = "") {
    if (!may("interrupt")) return;
    // Games that the guest has declined are not offered together with the guest.
    const begun = unfinished().filter(({ startedAt }) => startedAt > (read(`declined:${about}`).upTo ?? -1));
    const games = parcels.reduce((sum, each) => sum + each.games, begun.length);
    const isOpen = (/** @type {string} */ date) => phaseOf(date, serverNow()) !== "closed";
    const costs = [
      costOf([...parcels, ...begun], coachedDates(), isOpen),
      about && dialog.dataset.guestsCost,
    ];
    const cost = ["rank", "first_try"].find((name) => costs.includes(name));
    find(dialog, "[data-claim-cost]").hidden = !cost;
    setText(find(dialog, "[data-claim-cost]"), cost ? COSTS[cost] : "");
    find(dialog, "[data-claim-count]").replaceChildren(...gamesHeld(Math.max(1, games)));
    find(dialog, "[data-claim-games]").hidden = !parcels.length && !begun.length;
    find(dialog, "[data-claim-guest]").hidden = !about;
    setText(find(dialog, "[data-claim-problem]"), problem);
    dialog.returnValue = "";
    dialog.onclose = () => {
      if (dialog.returnValue === "yes") {
        accept(player, begun);
        return take(parcels, about);
      }
      const starts = [...parcels, ...begun].map(({ startedAt }) => startedAt);
      const upTo = Math.max(read(declined).upTo ?? -1, ...starts);
      if (!problem) write(declined, { upTo, guest });
      if (about === undefined && isOffering && guest) ask([], guest);
    };
    dialog.showModal();
  }

  function look() {
    if (document.hidden || isSending || dialog.open) return;
    // The outbox sends the games that need no question by itself.
    const waiting = undeclined(player).filter((parcel) => !mayHave(player, parcel));
    offer?.toggleAttribute("hidden", !guest && !visitorsParcels().length);
    const guests = waiting.filter(({ startedAt }) => startedAt > (read(`declined:${guest}`).upTo ?? -1));
    if (guest && guest !== read(declined).guest) ask(guests, guest);
    else if (waiting.length || unfinished().length) ask(waiting);
  }

  // The games and the guest may be different people's, so this offer asks about each in turn.
  offer?.querySelector("button")?.addEventListener("click", () => {
    const parcels = visitorsParcels();
    isOffering = true;
    ask(parcels, parcels.length ? undefined : guest);
  });
  document.addEventListener("visibilitychange", look);
  addEventListener("outbox", look);
  const hasOwn = undeclined(player).some((parcel) => mayHave(player, parcel));
  // A page that the server drew without those games is out of date. Its question can wait for the new one.
  const showsGames = hasOwn || document.querySelector("[data-streak]");
  addEventListener("games-saved", () => showsGames && !isSending && !dialog.open && renew());
  if (!hasOwn) look();
}
