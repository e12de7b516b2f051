import "../site.js";
import { showRecap } from "../calendar/recap.js";
import { fillVisitorsCalendar } from "../calendar/visitors.js";
import { player } from "../who.js";

if (!player) fillVisitorsCalendar();
/** @type {HTMLElement | null} */
const recap = document.querySelector("[data-recap]");
if (recap) showRecap(recap);
