// What a frame tells the page that holds it. Any site may be that page, so nothing here is private.

/** @param {string} type @param {object} details */
export const tellHost = (type, details) =>
  parent.postMessage({ source: "pyramid-race", type, ...details }, "*");

/** Tells the host the height that the frame wants, now and whenever that changes. @param {() => number} wanted */
export function reportHeight(wanted) {
  let told = 0;
  const report = () => {
    const height = Math.ceil(wanted());
    if (height !== told) tellHost("height", { height });
    told = height;
  };
  new ResizeObserver(report).observe(/** @type {Element} */ (document.querySelector("main")));
  // The host's script may have come after the first report.
  setTimeout(() => tellHost("height", { height: told }), 2000);
}
