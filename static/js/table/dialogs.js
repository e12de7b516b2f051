// The table's dialogs. They hold no form, which a sandboxed frame could not submit.

import { find } from "../dom.js";
import { loadOptions, saveOptions, watch } from "../storage.js";

/** @typedef {{title: string, text: string, yes: string}} Question */

/** Makes each dialog close on a click outside it, or on any button with a `value`. @param {HTMLElement} root */
export function wireDialogs(root) {
  for (const dialog of root.querySelectorAll("dialog")) {
    dialog.addEventListener("click", ({ target }) => {
      if (target === dialog) dialog.close("");
      else if (target instanceof HTMLButtonElement && target.value) dialog.close(target.value);
    });
  }
}

/** @param {HTMLElement} root @param {string} name */
export function openDialog(root, name) {
  /** @type {HTMLDialogElement} */
  const dialog = find(root, `[data-dialog="${name}"]`);
  dialog.returnValue = "";
  dialog.showModal();
  return dialog;
}

/** @param {HTMLElement} root @param {Question} question @returns {Promise<boolean>} */
export function ask(root, question) {
  for (const [part, text] of Object.entries(question))
    find(root, `[data-question="${part}"]`).textContent = text;
  const dialog = openDialog(root, "question");
  return new Promise((resolve) => {
    // The last question's `close` can arrive after this one has opened, and is no answer to it.
    dialog.onclose = () => dialog.open || resolve(dialog.returnValue === "yes");
  });
}

/** Ties the page's `data-option` boxes and lists to storage. @param {(options: import("../storage.js").Options) => void} apply */
export function wireOptions(apply) {
  /** @type {NodeListOf<HTMLInputElement>} */
  const boxes = document.querySelectorAll("[data-option]");
  /** @param {HTMLInputElement} box */
  const propertyOf = (box) => (box.type === "checkbox" ? "checked" : "value");
  const refresh = () => {
    const options = loadOptions();
    for (const box of boxes) {
      const chosen = options[/** @type {keyof typeof options} */ (box.dataset.option)];
      Object.assign(box, { [propertyOf(box)]: chosen });
    }
    for (const reward of document.querySelectorAll("option[data-needs]"))
      reward.toggleAttribute("disabled", options.badges < Number(reward.getAttribute("data-needs")));
    apply(options);
  };
  for (const box of boxes) {
    box.addEventListener("change", () => saveOptions({ [String(box.dataset.option)]: box[propertyOf(box)] }));
  }
  watch((name) => name === "options" && refresh());
  addEventListener("options", refresh);
  refresh();
}
