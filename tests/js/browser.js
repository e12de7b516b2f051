// As much of a browser as the modules under test touch.

import { setMaxListeners } from "node:events";

const page = new EventTarget();
setMaxListeners(0, page);
globalThis.addEventListener = page.addEventListener.bind(page);
globalThis.dispatchEvent = page.dispatchEvent.bind(page);
globalThis.document = { cookie: "" };
// A real one would keep Node running.
globalThis.BroadcastChannel = class {
  postMessage() {}
};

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
