// The room messages, as docs/room-protocol.md describes them, and what follows from them.

/**
 * @typedef {object} Seat
 * @property {number} id
 * @property {string} name
 * @property {"account" | "guest"} kind
 * @property {"present" | "away" | "gone"} status
 * @property {boolean} ready
 * @property {number | null} points
 */
/**
 * @typedef {object} Racer
 * @property {number} seat
 * @property {string} name
 * @property {"account" | "guest" | "ghost"} kind
 * @property {"playing" | "won" | "lost"} status
 * @property {number | null} left
 * @property {number | null} time_ms
 * @property {number | null} place
 * @property {number} points
 * @property {number | null} attempt
 * @property {boolean} held
 * @property {boolean} [computer]
 * @property {boolean} [forfeit]
 * @property {{score: number, change: number, provisional: boolean}} [rating]
 */
/** @typedef {{id: number, number: number, of: number, passes: number, starts_at: number, cap_at: number, deal: number | null}} Round */
/** @typedef {{rank: number | null, name: string, guest: boolean, left: number, time_ms: number, moved: number}} CupRow */

/**
 * @typedef {object} Cup The `cup` message.
 * @property {string} id
 * @property {string} title
 * @property {"entries" | "round" | "break" | "finished" | "called_off"} phase
 * @property {boolean} public
 * @property {boolean} held_up
 * @property {number} round
 * @property {number} round_starts_at
 * @property {number} entered
 * @property {number} ranked
 * @property {CupRow[]} standings
 * @property {CupRow & {rounds: ({left: number, attempt: number} | null)[], rating: Racer["rating"] | null} | null} you
 */

/**
 * @typedef {object} State The `room` message.
 * @property {"lobby" | "countdown" | "racing" | "results" | "finished" | "expired"} phase
 * @property {boolean} locked
 * @property {{passes: number, difficulty: string, cap_seconds: number, rounds: number}} settings
 * @property {number | null} host
 * @property {string} pacer
 * @property {number | null} due_at
 * @property {number | null} ends_at
 * @property {Seat[]} seats
 * @property {Round | null} round
 * @property {Racer[]} racers
 * @property {Cup} [cup] In a heat, the page adds these two from the messages of those names.
 * @property {{round: number, place: number, of: number}} [cup_place]
 * @property {{seat: number | null, obstacle: {code: string, message: string} | null, invite: string} | null} you
 */
/** @typedef {[seat: number, place: number, left: number]} Standing */

const LEADERS_LISTED = 10;

/** @param {State} state */
export const isRunning = ({ phase }) => phase === "countdown" || phase === "racing";

/** Says whether the room's latest round is over. @param {State} state */
export const hasEnded = (state) => state.round !== null && !isRunning(state);

/** @param {State} state */
export const present = ({ seats }) => seats.filter(({ status }) => status === "present");

/** Returns those who are here and have asked for the next round. @param {State} state */
export const ready = (state) => present(state).filter((seat) => seat.ready);

/** @param {State} state */
export const ownSeat = ({ seats, you }) => seats.find(({ id }) => id === you?.seat);

/** @param {State} state */
export const ownRacer = ({ racers, you }) => racers.find(({ seat }) => seat === you?.seat);

/** @param {State} state */
export const isHost = ({ host, you }) => host !== null && host === you?.seat;

/** Returns the racers who are still playing. @param {State} state */
export const stillRacing = ({ racers }) => racers.filter(({ status }) => status === "playing");

/** Returns the last round's racers, best first. @param {State} state */
export const roundOrder = ({ racers }) =>
  [...racers].sort((a, b) => (a.place ?? racers.length) - (b.place ?? racers.length));

/** Returns those who have raced in this series, best first. Equal scores share a place. @param {State} state */
export function seriesOrder({ seats }) {
  const scored = seats.flatMap(({ id, name, kind, points }) =>
    points === null ? [] : { seat: id, name, kind, points },
  );
  scored.sort((a, b) => b.points - a.points);
  return scored.map((row) => ({
    ...row,
    place: scored.findIndex(({ points }) => points === row.points) + 1,
  }));
}

/**
 * Returns the leading seats and the player's own. A longer list under the podium would push the results out
 * of sight.
 * @param {Seat[]} seats @param {Seat} [own]
 */
export const leadersOf = (seats, own) =>
  [...seats]
    .sort((a, b) => (b.points ?? -1) - (a.points ?? -1))
    .filter((seat, index) => index < LEADERS_LISTED || seat === own);

/**
 * Returns the whole state from a `room` message, which has only the id of a row that has not changed.
 * @param {any} frame @param {State | null} known @returns {State}
 */
export const withKnownRows = (frame, known) => ({
  ...frame,
  seats: frame.seats.map(
    (/** @type {Seat | number} */ row) => known?.seats.find(({ id }) => id === row) ?? row,
  ),
  racers: frame.racers.map(
    (/** @type {Racer | number} */ row) => known?.racers.find(({ seat }) => seat === row) ?? row,
  ),
});
