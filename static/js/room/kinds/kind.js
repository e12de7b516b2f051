// All that differs between a private room, a quick race and a cup's heat. The page chooses one kind, once.

import { heat } from "./heat.js";
import { privateRoom } from "./private-room.js";
import { quickRace } from "./quick-race.js";

/** @import { Round, Seat, State } from "../model.js" */
/** @import { View } from "../room.js" */

/**
 * @typedef {object} Offers The hall's buttons that show, each by its label.
 * @property {string} [ready]
 * @property {string} [begin]
 * @property {string} [requeue]
 * @property {"ready" | "begin" | "requeue"} [main]
 */

/** @typedef {{seat: number, name: string, kind: string, computer?: boolean, place: number | null}} Placed */

/**
 * @typedef {object} Outcome What the podium says.
 * @property {string} eyebrow
 * @property {string} headline
 * @property {(Placed & {figure: string})[]} podium
 * @property {string} note On the player's own rating or place.
 * @property {string} tableTitle
 * @property {boolean} hasPoints
 */

/**
 * @typedef {object} Kind
 * @property {boolean} seatsAccounts Whether an account sits down just by opening the page.
 * @property {boolean} hasInviteToHide
 * @property {string} costOfLeaving In the middle of a round.
 * @property {string} costOfMissing Said to someone who was dealt in, and never asked for their cards.
 * @property {(state: State, now: number) => boolean} mayAskForCards Asking is what makes a race count.
 * @property {(state: State, shown: State | null) => State | null} resultToShow The state for the podium.
 * @property {(result: State) => Outcome} outcome
 * @property {(state: State, result: State | null) => boolean} showsRound Whether a running round takes the screen.
 * @property {(state: State) => boolean} expectsCards Whether the screen must stay on for a round to come.
 * @property {(state: State) => boolean} namesAreFixed
 * @property {(state: State) => object} rules
 * @property {(round: Round) => string} roundTitle
 * @property {(state: State) => [eyebrow: string, title: string]} lobbyHeadings
 * @property {(state: State, now: number) => string} status What the hall is waiting for.
 * @property {(state: State) => string} watchersNote
 * @property {(state: State, view: View) => Seat[]} seatsListed
 * @property {(state: State, view: View) => Offers} offers
 */

export const KINDS = { private: privateRoom, quick: quickRace, heat };
