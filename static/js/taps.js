// Keeps the frame that answers a tap for the cards alone. Storing, sending, counters and lists follow it.

// Longer than a tap lasts, and short enough that no clock is seen to stop when a drag begins.
const PRESS_MS = 150;
// Time for a slow phone to show the frame. An animation-frame callback comes too soon: the frame is yet to be rastered.
const PAINT_MS = 50;

/** @type {(() => void)[] | null} Null while there is no tap. */
let waiting = null;
/** @type {number | undefined} */
let deadline;

/** Runs work at once, or if a tap is under way, once that has had time to be painted. @param {() => void} work */
export function betweenTaps(work) {
  if (waiting) waiting.push(work);
  else work();
}

/**
 * Has `betweenTaps` give way to taps on this element. Nothing waits past the next press or key, or the page's closing.
 * @param {HTMLElement} root
 */
export function putTapsFirst(root) {
  root.addEventListener("pointerdown", () => hold(PRESS_MS), { capture: true });
  root.addEventListener("pointerup", () => hold(PAINT_MS), { capture: true });
  for (const type of ["pointerdown", "keydown", "visibilitychange", "pagehide"])
    addEventListener(type, catchUp, { capture: true });
}

/** @param {number} milliseconds */
function hold(milliseconds) {
  waiting ??= [];
  clearTimeout(deadline);
  deadline = setTimeout(catchUp, milliseconds);
}

function catchUp() {
  const due = waiting ?? [];
  waiting = null;
  for (const work of due) work();
}
