// A list whose rows keep their elements, and glide to their new places.

const GLIDE = { duration: 450, easing: "cubic-bezier(0.3, 0, 0.2, 1)" };
const calm = matchMedia("(prefers-reduced-motion: reduce)");

/**
 * @template Item
 * @typedef {{element: HTMLElement, show: (item: Item, place: number) => void}} Row
 */

/** @template {{name: string}} Item */
export class GlidingList {
  #list;
  #makeRow;
  /** @type {Map<string, Row<Item>>} */ #rows = new Map();

  /** @param {HTMLElement} list Its `data-rows` says how many fit. @param {(name: string) => Row<Item>} makeRow */
  constructor(list, makeRow) {
    this.#list = list;
    this.#makeRow = makeRow;
  }

  /** @param {Item[]} items */
  show(items) {
    const before = new Map(
      [...this.#rows.values()].map(({ element }) => [element, [element.offsetLeft, element.offsetTop]]),
    );
    const rows = new Map();
    for (const item of items.slice(0, Number(this.#list.dataset.rows))) {
      const row = this.#rows.get(item.name) ?? this.#makeRow(item.name);
      row.show(item, rows.set(item.name, row).size);
    }
    for (const [name, { element }] of this.#rows) if (!rows.has(name)) element.remove();
    this.#rows = rows;

    const elements = [...rows.values()].map((row) => row.element);
    const focused = document.activeElement;
    elements.forEach((element, place) => {
      const occupant = this.#list.children[place] ?? null;
      if (occupant !== element) this.#list.insertBefore(element, occupant);
    });
    // Moving an element takes the focus from it.
    if (focused instanceof HTMLElement && focused !== document.activeElement)
      focused.focus({ preventScroll: true });
    if (!calm.matches) for (const element of elements) glide(element, before.get(element));
  }
}

/** @param {HTMLElement} element @param {number[] | undefined} from Where it was, unless it is new. */
function glide(element, from) {
  if (!from) {
    element.animate({ opacity: [0, 1] }, GLIDE);
    return;
  }
  const [x, y] = [from[0] - element.offsetLeft, from[1] - element.offsetTop];
  // Added to any glide still under way, so that a row never jumps.
  if (x || y) element.animate({ translate: [`${x}px ${y}px`, "0 0"] }, { ...GLIDE, composite: "add" });
}
