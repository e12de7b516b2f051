// Keeps the snippet and its preview in step with the form. The server writes both, as it does for oEmbed.

import "../site.js";
import { copy } from "../clipboard.js";
import { find, setAttribute } from "../dom.js";
import { gettext } from "../language.js";

const form = /** @type {HTMLFormElement} */ (find(document, "[data-builder]"));
const snippet = /** @type {HTMLTextAreaElement} */ (find(document, "#snippet"));
const status = find(document, "[data-status]");
const TYPING_PAUSE_MS = 300;

let asking = new AbortController();
let pause = 0;
let updated = Promise.resolve();

async function update() {
  asking.abort();
  asking = new AbortController();
  const { signal } = asking;
  const query = `?${new URLSearchParams(/** @type {any} */ (new FormData(form)))}`;
  try {
    const response = await fetch(query, { signal });
    show(new DOMParser().parseFromString(await response.text(), "text/html"));
    history.replaceState(null, "", query);
  } catch {
    if (signal.aborted) return;
    snippet.value = "";
    status.textContent = gettext("Could not reach the site, so there is no snippet.");
  }
}

/** @param {Document} page */
function show(page) {
  snippet.value = find(page, "#snippet").textContent ?? "";
  for (const field of form.querySelectorAll("input[type=text]")) {
    const problem = page.querySelector(`#${field.id}_error`);
    form.querySelector(`#${field.id}_error`)?.remove();
    if (problem) field.after(problem);
    for (const name of ["aria-invalid", "aria-describedby"])
      setAttribute(field, name, find(page, `#${field.id}`).getAttribute(name));
  }
  // The frame is replaced, since changing its URL would add a step to the back button.
  const [before, after] = [document, page].map((root) => find(root, "[data-preview]"));
  if (before.dataset.preview !== after.dataset.preview) before.replaceWith(after);
}

async function copySnippet() {
  if (pause) updateNow();
  await updated;
  if (!snippet.value) {
    status.textContent = gettext("There is no snippet to copy yet.");
    return;
  }
  snippet.select();
  status.textContent = (await copy(snippet.value, snippet))
    ? gettext("Copied.")
    : gettext("It is selected: copy it from there.");
}

function updateNow() {
  clearTimeout(pause);
  pause = 0;
  updated = update();
}

/** Ties a colour picker to its text field. The field decides, since only it can be left empty. @param {HTMLInputElement} picker */
function tiePicker(picker) {
  /** @type {HTMLInputElement} */
  const field = find(form, `#${picker.dataset.picks}`);
  function follow() {
    const [digits] = field.value.match(/[0-9a-f]{6}/i) ?? [field.placeholder];
    picker.value = `#${digits}`;
  }
  follow();
  field.addEventListener("input", follow);
  picker.addEventListener("input", () => {
    field.value = picker.value.slice(1);
  });
}

for (const picker of form.querySelectorAll("input")) if (picker.dataset.picks) tiePicker(picker);
form.addEventListener("input", () => {
  status.textContent = "";
  clearTimeout(pause);
  pause = setTimeout(updateNow, TYPING_PAUSE_MS);
});
form.addEventListener("change", updateNow);
form.addEventListener("submit", (event) => {
  event.preventDefault();
  updateNow();
});
find(document, "[data-copy]").addEventListener("click", copySnippet);
