// Finding and making elements.

import { shownName } from "./names.js";

/**
 * Returns the element that matches the selector. Throws if there is none.
 * @template {Element} [T=HTMLElement]
 * @param {ParentNode} root @param {string} selector
 * @returns {T}
 */
export function find(root, selector) {
  const found = root.querySelector(selector);
  if (!found) throw new Error(`The page has no ${selector}.`);
  return /** @type {T} */ (found);
}

/**
 * Returns a new element. Strings among its children stay text.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag @param {string} className @param {...(Node | string)} children
 */
export function make(tag, className = "", ...children) {
  const element = document.createElement(tag);
  if (className) element.className = className;
  element.append(...children);
  return element;
}

/**
 * Returns an element for someone's name, which keeps its own direction and which no browser translates.
 * @param {string} name
 */
export const nameText = (name) => Object.assign(make("bdi", "", shownName(name)), { translate: false });

/**
 * Sets an attribute, or removes it for null or false. An unchanged value costs no restyling.
 * @param {Element} element @param {string} name @param {string | boolean | null} value
 */
export function setAttribute(element, name, value) {
  if (typeof value !== "string") element.toggleAttribute(name, Boolean(value));
  else if (element.getAttribute(name) !== value) element.setAttribute(name, value);
}

/**
 * Runs work after the next frame is painted. A hidden page paints nothing, so the work waits until it is
 * shown.
 * @param {() => void} work
 */
export const afterPaint = (work) => requestAnimationFrame(() => setTimeout(work, 0));

/** @type {WeakMap<Element, string>} Not read back from the page, where a translator may have changed it. */
const written = new WeakMap();

/**
 * Sets an element's text if it has changed, so that the same text is not laid out, announced or translated
 * again.
 * @param {Element} element @param {string} text
 */
export function setText(element, text) {
  if ((written.get(element) ?? element.textContent) !== text) element.textContent = text;
  written.set(element, text);
}

export const siteName = () => String(find(document, '[name="application-name"]').getAttribute("content"));

export const wantsMotion = () => !matchMedia("(prefers-reduced-motion: reduce)").matches;

/**
 * Fetches the server's JSON answer, which may be a refusal. Returns null if there is none.
 * @param {string} address @param {RequestInit} [request] @returns {Promise<any>}
 */
export const fetchJson = (address, request) =>
  fetch(address, request)
    .then((response) => response.json())
    .catch(() => null);

/** Fetches and parses a page. Returns null if the request fails. @param {string} address */
export async function fetchPage(address) {
  const response = await fetch(address).catch(() => null);
  const text = response?.ok && (await response.text().catch(() => ""));
  return text ? new DOMParser().parseFromString(text, "text/html") : null;
}

/** Gives each `data-fresh` element what it holds in a newer copy of the page. @param {Document} fresh */
export function renewParts(fresh) {
  for (const part of document.querySelectorAll("[data-fresh]")) {
    const next = fresh.querySelector(`[data-fresh="${part.getAttribute("data-fresh")}"]`);
    if (next && !next.isEqualNode(part)) part.replaceChildren(...next.childNodes);
    written.delete(part);
  }
}
