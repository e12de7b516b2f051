// While a clock runs, the whole table is on the screen. A frame leaves its host alone.

/** @param {HTMLElement} table @param {import("../session/session.js").Session} session */
export function keepInView(table, session) {
  if (self !== top) return;
  const leaveRoomForMessages = () => {
    const heights = [...document.querySelectorAll("body > .messages")].map((each) => each.clientHeight);
    document.body.style.setProperty("--messages-height", `${heights.reduce((sum, each) => sum + each, 0)}px`);
  };
  leaveRoomForMessages();
  new MutationObserver(leaveRoomForMessages).observe(document.body, { childList: true });
  addEventListener("resize", leaveRoomForMessages);

  /** @type {string | undefined} */
  let shown;
  session.on("game", () => {
    if (session.attempt?.token !== shown) table.scrollIntoView({ block: "nearest" });
    shown = session.attempt?.token;
  });
}
