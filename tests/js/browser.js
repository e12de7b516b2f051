// As much of a browser as the modules under test touch.

const page = new EventTarget();
globalThis.addEventListener = page.addEventListener.bind(page);

/** Installs an empty localStorage, and returns the object that holds its entries. */
export function freshStorage(entries = {}) {
  const methods = {
    getItem: (key) => entries[key] ?? null,
    setItem: (key, value) => {
      entries[key] = value;
    },
    removeItem: (key) => delete entries[key],
  };
  globalThis.localStorage = Object.setPrototypeOf(entries, methods);
  return entries;
}

export const fire = (type, details = {}) => page.dispatchEvent(Object.assign(new Event(type), details));
