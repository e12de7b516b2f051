// Keeps a second press from repeating an action. The server is safe against those that get past the page.

import { csrfToken } from "./outbox.js";

// A download or a stopped request leaves the page in place, and its forms must work again.
const BUSY_MS = 5000;

const newPress = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(32)), (byte) => (byte % 32).toString(32)).join("");

/** Ignores the second tap of a double tap on a button, unless the button is marked `data-repeats`. */
export function ignoreDoubleTaps() {
  /** @param {MouseEvent} event */
  function ignore(event) {
    const { target, detail } = event;
    if (detail < 2 || !(target instanceof Element)) return;
    if (!target.closest(":is(.button, .text-button):not([data-repeats])")) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  }
  addEventListener("click", ignore, { capture: true });
}

/** Keeps the page from posting a form while another is on its way. */
export function sendFormsOnce() {
  const firstToken = csrfToken();
  const sending = () => document.querySelector("form[aria-busy]");
  const release = () => sending()?.removeAttribute("aria-busy");
  // A visitor's presses come with no cookie, so this is how the server knows that they are one person's.
  let press = newPress();
  addEventListener("pageshow", () => {
    release();
    press = newPress();
  });
  addEventListener(
    "formdata",
    ({ target, formData }) =>
      /** @type {HTMLFormElement} */ (target).method === "post" && formData.set("press", press),
    { capture: true },
  );
  addEventListener("submit", (event) => {
    const form = /** @type {HTMLFormElement} */ (event.target);
    // Signing in changes the token, and with it that of the forms in every tab that was open already.
    const field = form.elements.namedItem("csrfmiddlewaretoken");
    if (field instanceof HTMLInputElement && csrfToken() && csrfToken() !== firstToken)
      field.value = csrfToken();
    if (event.defaultPrevented || form.method !== "post") return;
    if (sending()) return event.preventDefault();
    form.ariaBusy = "true";
    setTimeout(release, BUSY_MS);
  });
}
