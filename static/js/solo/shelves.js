// Where a page looks for games in progress. A game stays on the shelf of whoever began it.

import { readAttempt, Shelf } from "../shelf.js";
import { namesFrom } from "../storage.js";

/** @import { Attempt } from "../shelf.js" */
/** @import { Page } from "./solo.js" */

/** Each frame of a host page has a shelf of its own, so that none takes over another's game, or the site's. */
function frameShelf() {
  const place = Array.from({ length: parent.length }, (_, index) => parent[index]).indexOf(window);
  const shelf = new Shelf(`guest in frame ${place} ${encodeURIComponent(location.search)}`);
  // The first release kept frames' games on the guest's shelf, with no `owner`. On this site, those are its own.
  const isOnAnotherSite = self !== top && !frameElement;
  for (const attempt of isOnAnotherSite ? new Shelf("guest").all() : []) {
    if (attempt.owner || shelf.reload(attempt)) continue;
    shelf.save(attempt);
    new Shelf("guest").drop(attempt);
  }
  return shelf;
}

export class Shelves {
  #page;
  #guests = new Shelf("guest");

  /** @param {Page} page @param {boolean} isFramed */
  constructor(page, isFramed) {
    this.#page = page;
    if (page.opening) this.own = new Shelf(`from ${page.opening.join(" ")}`);
    else this.own = isFramed ? frameShelf() : new Shelf(String(page.player ?? "guest"));
  }

  /**
   * The game to carry on with at this deal, if any, and where to keep it or a new one.
   * @param {number} deal @param {number} passes @returns {{saved: Attempt | null, shelf: Shelf, owner: number | "guest"}}
   */
  find(deal, passes) {
    const { player, opening, open_attempt: open } = this.#page;
    const isOpen = open && deal === this.#page.deal;
    let saved = this.own.load(deal, passes);
    // The player has begun the deal again on another device since this one saved it.
    if (isOpen && saved?.id && saved.id < open) saved = null;
    const asGuest = player && !opening && !saved && !isOpen ? this.#guests.load(deal, passes) : null;
    if (asGuest?.log.length) return { saved: asGuest, shelf: this.#guests, owner: "guest" };
    return { saved, shelf: this.own, owner: player ?? "guest" };
  }

  /** Games with a move in them that this page could carry on with, the latest first. */
  begun() {
    const guests = this.#page.player ? this.#guests.all() : [];
    return [...this.own.all(), ...guests].filter(({ log }) => log.length);
  }

  /** Whether someone who is now signed out has left a game at this deal. @param {number | null} deal */
  waitsForSignIn(deal) {
    const games = namesFrom("game:").flatMap((name) => readAttempt(name) ?? []);
    return !this.#page.player && games.some((game) => game.id && game.deal === deal && game.log.length);
  }
}
