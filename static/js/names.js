// Names that the site makes up. The server stores and sends them in English, whoever reads them.

import { gettext, pgettext } from "./language.js";

const COMPUTER = " (computer)";
const COMPUTERS = new Map([
  [`Falcon${COMPUTER}`, pgettext("a computer's name", "Falcon")],
  [`Camel${COMPUTER}`, pgettext("a computer's name", "Camel")],
  [`Scarab${COMPUTER}`, pgettext("a computer's name", "Scarab")],
]);

/** Returns a racer's name where a label beside it says if it is a computer. @param {string} name */
export function shortName(name) {
  const number = name.match(/^Guest (\d+)$/)?.[1];
  if (number) return gettext("Guest %(number)s", { number });
  return name === "Guest" ? gettext("Guest") : (COMPUTERS.get(name) ?? name);
}

/** Returns a racer's name as the reader sees it. A name that a person chose is unchanged. @param {string} name */
export const shownName = (name) =>
  COMPUTERS.has(name) ? gettext("Computer %(name)s", { name: shortName(name) }) : shortName(name);

/** Returns a cup's title. Only the public cup's is translated. @param {string} title */
export const cupTitle = (title) => (title === "The Cup" ? gettext("The Cup") : title);
