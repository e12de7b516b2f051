// Asks a player whether what others left in this browser is theirs: a visitor's games, or a guest's place.

import { find, make, setText } from "./dom.js";
import { formatNumber, gettext, ngettext, withElements } from "./language.js";
import { isNewcomers, send, undeclined, visitorsParcels } from "./outbox.js";
import { read, write } from "./storage.js";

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
  const cameAt = Number(document.body.dataset.cameAt ?? 0);
  const declined = `declined:${player}`;
  let guest = Number(dialog.dataset.guest) || undefined;
  let [isSending, isOffering] = [false, false];

  const renew = () => may("interrupt") && may("discard") && location.reload();

  /** @param {Parcel[]} parcels @param {number} [merged] */
  async function accept(parcels, merged) {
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
    const games = parcels.reduce((sum, each) => sum + each.games, 0);
    find(dialog, "[data-claim-count]").replaceChildren(...gamesHeld(Math.max(1, games)));
    find(dialog, "[data-claim-games]").hidden = !parcels.length;
    find(dialog, "[data-claim-guest]").hidden = !about;
    setText(find(dialog, "[data-claim-problem]"), problem);
    dialog.returnValue = "";
    dialog.onclose = () => {
      if (dialog.returnValue === "yes") return accept(parcels, about);
      const upTo = Math.max(read(declined).upTo ?? -1, ...visitorsParcels().map((each) => each.startedAt));
      if (!problem) write(declined, { upTo, guest });
      if (about === undefined && isOffering && guest) ask([], guest);
    };
    dialog.showModal();
  }

  function look() {
    if (document.hidden || isSending || dialog.open) return;
    // The outbox sends a newcomer's own games by itself.
    const waiting = undeclined(player).filter((parcel) => !isNewcomers(parcel, cameAt));
    offer?.toggleAttribute("hidden", !guest && !visitorsParcels().length);
    // Games that the guest has declined are not offered together with the guest.
    const guests = waiting.filter(({ startedAt }) => startedAt > (read(`declined:${guest}`).upTo ?? -1));
    if (guest && guest !== read(declined).guest) ask(guests, guest);
    else if (waiting.length) ask(waiting);
  }

  // The games and the guest may be different people's, so this offer asks about each in turn.
  offer?.querySelector("button")?.addEventListener("click", () => {
    const parcels = visitorsParcels();
    isOffering = true;
    ask(parcels, parcels.length ? undefined : guest);
  });
  document.addEventListener("visibilitychange", look);
  addEventListener("outbox", look);
  const hasOwn = undeclined(player).some((parcel) => isNewcomers(parcel, cameAt));
  // A page that the server drew without those games is out of date. Its question can wait for the new one.
  const showsGames = hasOwn || document.querySelector("[data-streak]");
  addEventListener("games-saved", () => showsGames && !isSending && !dialog.open && renew());
  if (!hasOwn) look();
}
