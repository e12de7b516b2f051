// Lists whose rows keep their elements, and glide to their new places, so that the eye can follow an overtaking.

import { wantsMotion } from "./dom.js";

const GLIDE = { duration: 350, easing: "cubic-bezier(0.3, 0, 0.2, 1)" };

/**
 * @template Item
 * @typedef {{element: HTMLElement, show?: (item: Item) => void}} Row
 */

/** @type {WeakMap<HTMLElement, Map<string, Row<any>>>} Each list's rows, by their items' keys. */
const rowsOf = new WeakMap();

/**
 * Shows these items in a list. An item with a `key` keeps its row, which `show` brings up to date. Any other
 * keeps its row, with its focus and its animations, for as long as it does not change.
 * @template {object} Item
 * @param {HTMLElement} list Its `data-rows`, if any, says how many fit.
 * @param {(Item & {key?: string})[]} items @param {(item: Item) => Row<Item>} makeRow
 */
export function showList(list, items, makeRow) {
  const rows = new Map();
  for (const item of items.slice(0, Number(list.dataset.rows ?? Infinity))) {
    let key = item.key ?? JSON.stringify(item);
    // Two racers with no name can be alike in every way.
    while (rows.has(key)) key += " again";
    const row = rowsOf.get(list)?.get(key) ?? makeRow(item);
    row.show?.(item);
    rows.set(key, row);
  }
  rowsOf.set(list, rows);
  const elements = [...rows.values()].map((row) => row.element);
  arrange(list, elements);
}

/** @param {HTMLElement} list @param {HTMLElement[]} elements */
function arrange(list, elements) {
  const { children } = list;
  if (elements.length === children.length && elements.every((each, place) => each === children[place]))
    return;
  const focused = document.activeElement;
  const before = elements.map((each) => (each.isConnected ? spotOf(each) : null));
  for (const child of [...children]) if (!elements.some((each) => each === child)) child.remove();
  elements.forEach((element, place) => {
    if (children[place] !== element) list.insertBefore(element, children[place] ?? null);
  });
  // Moving an element takes the focus from it.
  if (focused instanceof HTMLElement && focused !== document.activeElement)
    focused.focus({ preventScroll: true });
  if (!wantsMotion()) return;
  for (const [place, to] of elements.map(spotOf).entries()) glide(elements[place], before[place], to);
}

/** @param {HTMLElement} element */
const spotOf = (element) => [element.offsetLeft, element.offsetTop];

/** @param {HTMLElement} element @param {number[] | null} from Null for a new row. @param {number[]} to */
function glide(element, from, to) {
  if (!from) {
    // A podium's step makes its own entrance.
    if (!element.getAnimations().length) element.animate({ opacity: [0, 1] }, GLIDE);
    return;
  }
  const [x, y] = [from[0] - to[0], from[1] - to[1]];
  // Added to any glide still under way, so that a row never jumps.
  if (x || y) element.animate({ translate: [`${x}px ${y}px`, "0 0"] }, { ...GLIDE, composite: "add" });
}
