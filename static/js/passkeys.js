// Asks the browser to make or show a passkey, and sends the answer with the page's form.

import { fetchJson, find, setText } from "./dom.js";
import { gettext } from "./language.js";

// A passkey belongs to a host's name, so an IP address can have none.
const canWork = () => "PublicKeyCredential" in window && !/^[\d.]+$|:/.test(location.hostname);

/**
 * Returns the passkey options, from the URL that the button names or else from the page.
 * @param {HTMLFormElement} form @param {string} address
 */
function optionsFor(form, address) {
  if (!address) return JSON.parse(find(form, "#passkey-options").textContent ?? "");
  const asScript = { headers: { "X-Requested-With": "XMLHttpRequest" } };
  if (!form.elements.namedItem("username")) return fetchJson(address, asScript);
  return fetchJson(address, {
    method: "POST",
    body: new URLSearchParams(/** @type {any} */ (new FormData(form))),
  });
}

/**
 * Makes or shows a passkey, and submits the form. Returns what went wrong, if anything did.
 * @param {HTMLFormElement} form @param {string} address
 */
async function usePasskey(form, address) {
  const name = form.elements.namedItem("username");
  if (name instanceof HTMLInputElement && !name.reportValidity()) return "";
  const answer = await optionsFor(form, address);
  const { creation_options: toMake, request_options: toShow } = answer ?? {};
  if (!toMake && !toShow) return answer?.message ?? gettext("The site could not be reached. Try again.");
  // The account's pages load allauth's copy of this library.
  const { create, get } = /** @type {any} */ (window).webauthnJSON;
  try {
    const credential = await (toMake ? create(toMake) : get(toShow));
    /** @type {HTMLInputElement} */ (find(form, "[name=credential]")).value = JSON.stringify(credential);
  } catch (error) {
    const isKnown = error instanceof DOMException && error.name === "InvalidStateError";
    return isKnown
      ? gettext("This device has a passkey for your account already.")
      : gettext("No passkey was used. You can try again.");
  }
  if (toShow && address) form.action = address;
  form.noValidate = true;
  form.requestSubmit();
  return "";
}

export function offerPasskeys() {
  if (!canWork()) return;
  for (const offer of document.querySelectorAll("[data-passkey], [data-passkey-help]"))
    offer.removeAttribute("hidden");
  document.querySelector("[data-no-passkeys]")?.remove();
  const button = document.querySelector("[data-passkey]");
  if (!(button instanceof HTMLButtonElement && button.form)) return;
  const { form } = button;
  button.addEventListener("click", async () => {
    button.disabled = true;
    setText(find(form, "[data-passkey-problem]"), await usePasskey(form, String(button.dataset.passkey)));
    button.disabled = false;
  });
}
