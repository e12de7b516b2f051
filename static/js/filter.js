// Tells a network that blocks sockets from one that is down, and says so at the top of the page.

import { make } from "./dom.js";
import { gettext } from "./language.js";

const BLOCKED = gettext(
  "Can’t connect for live play. This network probably blocks it, as some schools and offices do.",
);
const PROOFS_NEEDED = 2;

/** @type {HTMLElement | null} */
let notice = null;
let proofs = 0;

/**
 * Checks whether the network blocks sockets, after one has failed to open.
 * If HTTP works twice in a row while the socket is down, it shows a notice.
 * @param {() => boolean} isStillDown
 */
export async function suspectFilter(isStillDown) {
  if (notice) return;
  const response = await fetch("/api/v1/daily/today", { credentials: "omit" }).catch(() => null);
  proofs = response?.ok && isStillDown() ? proofs + 1 : 0;
  if (proofs < PROOFS_NEEDED || notice) return;
  const frame = document.querySelector(".framed");
  const isPractice = location.pathname.startsWith("/deal/") && !document.querySelector("[data-cover=start]");
  const link = Object.assign(make("a", "", gettext("Practice still works.")), { href: "/deal/" });
  const words = make(
    "p",
    "notice",
    BLOCKED,
    " ",
    frame ? "" : isPractice ? gettext("You can keep practising.") : link,
  );
  notice = frame ? words : make("div", "messages", words);
  notice.role = "alert";
  if (frame) frame.prepend(notice);
  else document.querySelector("main")?.before(notice);
}

export function clearSuspicion() {
  notice?.remove();
  [notice, proofs] = [null, 0];
}
