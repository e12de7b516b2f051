// Keeps a second press from repeating an action. pyramid_site/second_press.py handles those that get past the page.

import { csrfToken } from "./outbox.js";

// A download or a stopped request leaves the page in place, and its forms must work again.
const BUSY_MS = 5000;

const newCsrfSecret = () =>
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
  addEventListener("pageshow", release);
  addEventListener("submit", (event) => {
    const form = /** @type {HTMLFormElement} */ (event.target);
    // A shared page sets no cookie, and the server needs one to know a second press by.
    if (!csrfToken() && form.method === "post")
      // biome-ignore lint/suspicious/noDocumentCookie: The Cookie Store API needs HTTPS.
      document.cookie = `csrftoken=${newCsrfSecret()}; path=/; samesite=lax`;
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
