// Taps, drags and arrow keys, turned into presses and drops on targets.

import { cardValue, KING } from "../rules.js";

/** @import { Layout, Spot } from "./layout.js" */
/** @import { Target, Targets } from "./targets.js" */
/**
 * @typedef {object} Gestures
 * @property {() => Layout} layout
 * @property {() => void} grasp A pointer has come down on something that can be played.
 * @property {(target: Target | undefined) => void} press Undefined for the bare felt.
 * @property {(target: Target, spot: Spot) => void} carry
 * @property {(target: Target, onto: Target | undefined) => void} drop
 */

const DRAG_THRESHOLD = 8;
// With two fingers down, a tap may slide this far. Further, and it is a pinch.
const PINCH_THRESHOLD = 24;

/** @typedef {{target: Target, card: string | null, down: PointerEvent, spot?: Spot, overlaps?: boolean}} Grip */

/** @param {HTMLElement} root @param {Targets} targets @param {Gestures} gestures */
export function listenToPointer(root, targets, gestures) {
  /** @type {Grip[]} The pointers that are down, in the order in which they landed. */
  let grips = [];
  let handled = false;
  /** @param {PointerEvent} event */
  const gripOf = ({ pointerId }) => grips.find(({ down }) => down.pointerId === pointerId);

  root.addEventListener("pointerdown", (down) => {
    if (down.button) return;
    // A card that is being dragged goes back when another finger lands.
    for (const { target, spot } of grips) if (spot) gestures.drop(target, undefined);
    grips = down.isPrimary ? [] : grips.filter(({ spot }) => !spot);
    handled = false;
    root.toggleAttribute("data-pointing", true);
    const target = targets.at(down.target);
    if (!target) return;
    grips.push({ target, card: target.card, down });
    for (const grip of down.isPrimary ? [] : grips) grip.overlaps = true;
    target.element.setPointerCapture(down.pointerId);
    if (target.free) gestures.grasp();
  });

  root.addEventListener("pointermove", (event) => {
    const grip = gripOf(event);
    if (!grip) return;
    const [dx, dy] = [event.clientX - grip.down.clientX, event.clientY - grip.down.clientY];
    if (grip.overlaps && Math.hypot(dx, dy) > PINCH_THRESHOLD) grips = [];
    if (grip.overlaps || !grip.card || !grip.target.free || grip.target.card !== grip.card) return;
    if (!grip.spot && Math.hypot(dx, dy) < DRAG_THRESHOLD) return;
    const { x, y } = grip.target.spot;
    grip.spot = { x: x + dx, y: y + dy, scale: 1.1 };
    gestures.carry(grip.target, grip.spot);
  });

  /** @param {PointerEvent} event */
  function release(event) {
    const grip = gripOf(event);
    if (!grip) return;
    const cancelled = event.type === "pointercancel";
    handled = true;
    // Fingers that landed earlier count first, even if they have yet to lift.
    for (const { target, card, spot, overlaps } of grips.splice(0, grips.indexOf(grip) + 1)) {
      // A key may have played the card away in the meantime. Another finger may too, but that is meant.
      if (target.card !== card && !overlaps) continue;
      if (spot)
        gestures.drop(target, cancelled ? undefined : landing(targets, target, spot, gestures.layout()));
      else if (!cancelled) gestures.press(target);
    }
  }
  root.addEventListener("pointerup", release);
  root.addEventListener("pointercancel", release);
  // The mouse events that a browser makes up after a touch would hold the next frame back.
  root.addEventListener("touchend", (event) => {
    if (!handled || !event.cancelable) return;
    event.preventDefault();
    handled = false;
  });

  // A click is all that a key or some assistive technology sends.
  root.addEventListener("click", (event) => {
    if (!handled || event.detail === 0) gestures.press(targets.at(event.target));
    handled = false;
  });
}

/**
 * Returns the free card that a dragged one was meant for: a partner that it touches, else the nearest that it touches.
 * That may be its own place, as after a hurried click. A King needs no aim.
 * @param {Targets} targets @param {Target} dragged @param {Spot} spot @param {Layout} layout
 */
function landing(targets, dragged, { x, y }, { cardWidth, cardHeight }) {
  const wanted = KING - cardValue(dragged.card ?? "");
  if (!wanted) return dragged;
  /** Returns the distance to a target, in cards. Below 1, the two overlap. @param {Target} target */
  const gap = ({ spot }) => Math.max(Math.abs(spot.x - x) / cardWidth, Math.abs(spot.y - y) / cardHeight);
  if (gap(dragged) < 0.4) return dragged;
  const touched = targets.all.filter((target) => target.free && target.card && gap(target) < 1);
  touched.sort((a, b) => gap(a) - gap(b));
  return touched.find(({ card }) => cardValue(card ?? "") === wanted) ?? touched[0];
}

/**
 * Moves the focus with the arrow keys. Left and Right go round what can be played, or with Shift along the
 * row. Up and Down change row.
 * @param {HTMLElement} root @param {Targets} targets
 */
export function listenToArrows(root, targets) {
  root.addEventListener("focusin", (event) =>
    targets.moveTo(targets.at(event.target) ?? targets.current, false),
  );
  // A player with a mouse who presses Space or U has no use for a focus ring.
  document.addEventListener("keydown", ({ key }) => {
    if (/^(Arrow|Tab|Enter)/.test(key)) root.removeAttribute("data-pointing");
  });
  root.addEventListener("keydown", (event) => {
    if (!event.key.startsWith("Arrow") || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    const { current, shown } = targets;
    const step = event.key === "ArrowRight" || event.key === "ArrowDown" ? 1 : -1;
    if (event.key === "ArrowUp" || event.key === "ArrowDown") {
      /** @param {Target} target */
      const across = ({ spot }) => Math.abs(spot.x - current.spot.x);
      const beyond = shown.filter(({ row }) => (row - current.row) * step > 0);
      targets.moveTo(beyond.sort((a, b) => (a.row - b.row) * step || across(a) - across(b))[0] ?? current);
      return;
    }
    /** @param {Target} target */
    const isPile = (target) => Number(target === targets.waste || target === targets.stock);
    const ring = shown
      .filter((target) => target === current || (event.shiftKey ? target.row === current.row : target.free))
      .sort((a, b) => isPile(a) - isPile(b) || a.spot.x - b.spot.x);
    targets.moveTo(ring[(ring.indexOf(current) + step + ring.length) % ring.length]);
  });
}
