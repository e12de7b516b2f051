// The server times a move when it arrives. Moves that were played offline arrive together, after one long gap.

const SHORTEST_DROP_MS = 3000;
// Nobody taps this fast.
const TOGETHER_MS = 30;
const FEWEST_TOGETHER = 3;

/**
 * Shares out each gap in the connection among the moves that were played in it, so that it is not taken for a
 * pause. Returns the durations, and how long the connection was down.
 * @param {(string | null | undefined)[]} moves @param {number[]} stamped How long each entry took to arrive.
 */
export function withoutDrops(moves, stamped) {
  const durations = [...stamped];
  let droppedMs = 0;
  for (const [start, gapMs] of stamped.entries()) {
    // A program's moves all come together, and tell nothing of the connection.
    if (gapMs < SHORTEST_DROP_MS || stamped[start - 1] < TOGETHER_MS) continue;
    let end = start + 1;
    while (stamped[end] < TOGETHER_MS) end++;
    // One press can undo many moves.
    const together = moves.slice(start + 1, end).filter((move) => move !== "undo");
    if (together.length < FEWEST_TOGETHER) continue;
    const spanMs = stamped.slice(start, end).reduce((sum, ms) => sum + ms);
    durations.fill(spanMs / (end - start), start, end);
    droppedMs += gapMs;
  }
  return { durations, droppedMs };
}
