import "../site.js";
import { afterPaint, find, setText } from "../dom.js";
import { gettext } from "../language.js";
import { dealLink } from "../links.js";
import { dealAlone } from "../offline/dealer.js";
import { showOnline } from "../offline/install.js";
import { fitToAddress } from "../offline/stored-page.js";
import { anyDeal, openPractice } from "../solo/deals.js";
import { showFigures } from "../solo/figures.js";
import { offerToInstall } from "../solo/home-screen.js";
import { Race } from "../solo/race.js";
import { showRace } from "../solo/rivals.js";
import { readPage, Solo } from "../solo/solo.js";
import { againstWhom } from "../solo/splits.js";
import { betweenTaps } from "../taps.js";

const page = "stored" in document.body.dataset ? fitToAddress(readPage()) : readPage();
// A game played on from a review has a page to itself, since nothing on it counts.
const solo = new Solo(page, page.opening ? {} : { anyDeal, dealAlone });
solo.followPlayer();
offerToInstall(page.player);
for (const type of ["open", "close"]) solo.session.socket.on(type, () => showOnline(type === "open"));
showFigures(solo, page);
if (page.challenge) showRace(new Race(solo.session, page), solo);
else if (!page.opening) solo.session.on("change", () => betweenTaps(showSplit));

/** Shows the gap to an earlier win under the deal's name, since practice has no strip and no rivals. */
function showSplit() {
  const split = solo.splits.latest;
  const text = split ? `${split.gap} · ${againstWhom(split)}` : gettext("Make pairs of 13");
  setText(find(document, ".table-subtitle"), text);
}
solo.session.on("game", () => {
  const { attempt } = solo.session;
  const isChallenge = page.challenge && attempt?.deal === page.deal;
  if (attempt && !page.opening && !isChallenge) history.replaceState(null, "", dealLink(attempt));
});
openPractice(solo, page);

// Whoever has just typed a deal's number has their hands on the keys.
if (document.referrer.startsWith(`${location.origin}/deal/`))
  solo.session.on("game", () => afterPaint(() => solo.table.focus()));
