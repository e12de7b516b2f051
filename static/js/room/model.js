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
/**
 * @typedef {object} State The `room` message.
 * @property {"lobby" | "countdown" | "racing" | "results" | "finished" | "expired"} phase
 * @property {boolean} quick
 * @property {boolean} locked
 * @property {{passes: number, difficulty: string, cap_seconds: number, rounds: number}} settings
 * @property {number | null} host
 * @property {string} pacer
 * @property {number | null} due_at
 * @property {number | null} ends_at
 * @property {Seat[]} seats
 * @property {Round | null} round
 * @property {Racer[]} racers
 * @property {{seat: number | null, obstacle: {code: string, message: string} | null, invite: string} | null} you
 */
/** @typedef {[seat: number, place: number, left: number]} Standing */

/** @param {State} state */
export const isRunning = ({ phase }) => phase === "countdown" || phase === "racing";

/** @param {State} state */
export const ownSeat = ({ seats, you }) => seats.find(({ id }) => id === you?.seat);

/** @param {State} state */
export const ownRacer = ({ racers, you }) => racers.find(({ seat }) => seat === you?.seat);

/** @param {State} state */
export const isHost = ({ host, you }) => host !== null && host === you?.seat;

/** Those whose games are going on. @param {State} state */
export const stillRacing = ({ racers }) => racers.filter(({ status }) => status === "playing");

/** The last round's racers, best first. @param {State} state */
export const roundOrder = ({ racers }) => [...racers].sort((a, b) => (a.place ?? 0) - (b.place ?? 0));

/** Those who have raced in this series, best first. Equal scores share a place. @param {State} state */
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
