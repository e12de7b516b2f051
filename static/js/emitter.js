/** Calls its listeners at once, in the order in which they were added. */
export class Emitter {
  /** @type {Map<string, ((...details: any[]) => void)[]>} */
  #listeners = new Map();

  /** @param {string} type @param {(...details: any[]) => void} listener */
  on(type, listener) {
    this.#listeners.set(type, [...(this.#listeners.get(type) ?? []), listener]);
  }

  /** @param {string} type @param {...unknown} details */
  emit(type, ...details) {
    for (const listener of this.#listeners.get(type) ?? []) listener(...details);
  }
}
