// Keeps the frame that answers a tap for the cards alone. Storing, sending, counters and lists follow it.

import { afterPaint } from "./dom.js";

// Longer than a tap lasts, and short enough that no clock is seen to stop when a drag begins.
const LONGEST_WAIT_MS = 150;

/** @type {(() => void)[] | null} Null while there is no tap. */
let waiting = null;
/** @type {number | undefined} */
let deadline;

/** Runs work at once, or if a tap is under way, as soon as that is painted. @param {() => void} work */
export function betweenTaps(work) {
  if (waiting) waiting.push(work);
  else work();
}

/**
 * Has `betweenTaps` give way to taps on this element. Nothing waits past the next press or key, or the page's closing.
 * @param {HTMLElement} root
 */
export function putTapsFirst(root) {
  root.addEventListener("pointerdown", press, { capture: true });
  root.addEventListener("pointerup", lift, { capture: true });
  for (const type of ["keydown", "visibilitychange", "pagehide"])
    addEventListener(type, catchUp, { capture: true });
}

function press() {
  catchUp();
  hold();
}

function lift() {
  hold();
  afterPaint(catchUp);
}

function hold() {
  waiting ??= [];
  clearTimeout(deadline);
  deadline = setTimeout(catchUp, LONGEST_WAIT_MS);
}

function catchUp() {
  const due = waiting ?? [];
  waiting = null;
  for (const work of due) work();
}
