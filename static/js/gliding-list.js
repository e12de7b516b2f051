// A list whose rows keep their elements, and glide to their new places, so that the eye can follow an overtaking.

import { wantsMotion } from "./dom.js";

const GLIDE = { duration: 350, easing: "cubic-bezier(0.3, 0, 0.2, 1)" };

/**
 * @template Item
 * @typedef {{element: HTMLElement, show: (item: Item, place: number) => void}} Row
 */

/** @template {{name: string, key?: string}} Item Without a `key`, its name tells it from the others. */
export class GlidingList {
  #list;
  #makeRow;
  /** @type {Map<string, Row<Item>>} */ #rows = new Map();

  /** @param {HTMLElement} list Its `data-rows`, if any, says how many fit. @param {(item: Item) => Row<Item>} makeRow */
  constructor(list, makeRow) {
    this.#list = list;
    this.#makeRow = makeRow;
  }

  /** @param {Item[]} items */
  show(items) {
    const rows = new Map();
    for (const item of items.slice(0, Number(this.#list.dataset.rows ?? Infinity))) {
      const key = item.key ?? item.name;
      const row = this.#rows.get(key) ?? this.#makeRow(item);
      row.show(item, rows.set(key, row).size);
    }
    this.#rows = rows;
    this.#arrange([...rows.values()].map((row) => row.element));
  }

  /** @param {HTMLElement[]} elements */
  #arrange(elements) {
    const { children } = this.#list;
    if (elements.length === children.length && elements.every((each, place) => each === children[place]))
      return;
    const focused = document.activeElement;
    const before = elements.map((each) => (each.isConnected ? spotOf(each) : null));
    for (const child of [...children]) if (!elements.some((each) => each === child)) child.remove();
    elements.forEach((element, place) => {
      if (children[place] !== element) this.#list.insertBefore(element, children[place] ?? null);
    });
    // Moving an element takes the focus from it.
    if (focused instanceof HTMLElement && focused !== document.activeElement)
      focused.focus({ preventScroll: true });
    if (!wantsMotion()) return;
    for (const [place, to] of elements.map(spotOf).entries()) glide(elements[place], before[place], to);
  }
}

/** @param {HTMLElement} element */
const spotOf = (element) => [element.offsetLeft, element.offsetTop];

/** @param {HTMLElement} element @param {number[] | null} from Null for a new row. @param {number[]} to */
function glide(element, from, to) {
  if (!from) {
    element.animate({ opacity: [0, 1] }, GLIDE);
    return;
  }
  const [x, y] = [from[0] - to[0], from[1] - to[1]];
  // Added to any glide still under way, so that a row never jumps.
  if (x || y) element.animate({ translate: [`${x}px ${y}px`, "0 0"] }, { ...GLIDE, composite: "add" });
}
