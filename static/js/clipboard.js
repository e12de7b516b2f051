// Copying text, which a browser may refuse: over plain HTTP, or in a frame.

import { find, setText } from "./dom.js";
import { gettext } from "./language.js";

const COPIED_MS = 2500;

/**
 * Copies text, and says whether it worked. If not, it shows the text selected.
 * @param {string} text @param {HTMLInputElement | HTMLTextAreaElement} [box]
 */
export async function copy(text, box) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    if (box) Object.assign(box, { hidden: false, value: text }).select();
    else prompt(gettext("Copy this link:"), text);
    return false;
  }
}

/** Copies, and says so on the button for a moment. @param {HTMLElement} button @param {string} text @param {HTMLInputElement} [box] */
export async function copyFrom(button, text, box) {
  button.dataset.label ??= button.textContent ?? "";
  const isCopied = await copy(text, box);
  if (!isCopied && !box) return;
  button.style.minWidth = `${button.offsetWidth}px`;
  setText(button, isCopied ? gettext("Copied ✓") : gettext("Copy the selected text"));
  setTimeout(() => setText(button, String(button.dataset.label)), COPIED_MS);
}

/** Has each `data-copy` button copy the `data-text` field of the same name. */
export function copyOnClick() {
  addEventListener("click", ({ target }) => {
    if (!(target instanceof HTMLButtonElement && target.dataset.copy)) return;
    /** @type {HTMLInputElement} */
    const box = find(document, `[data-text="${target.dataset.copy}"]`);
    copyFrom(target, box.value.trim(), box);
  });
}
