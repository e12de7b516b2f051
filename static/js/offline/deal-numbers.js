// Reads a typed deal number when the server, whose game/views/shared/deal_numbers.py usually does, is out of reach.

import { LAST_DEAL } from "./shuffle.js";

// Any leading word will do, such as "Deal", "Reparto" or "Nr.". The rest are grouping and direction marks.
const AROUND_DIGITS = /^[\p{L}\p{M}\p{Cf}\s.:°]+|[\p{Cf}\s#,.'’_\u060c\u066c]/gu;
// Text such as "abc7" is a slip or a code. Japanese, which has no cases, puts no space before a number.
const RUN_TOGETHER = /[\p{Ll}\p{Lu}]\p{Nd}/u;
// Both sets of Arabic-Indic digits begin at a multiple of 16.
const ARABIC_DIGIT = /[\u0660-\u0669\u06f0-\u06f9]/g;

/** Reads a deal number from typed text or a link to a deal. Returns null if there is none. @param {string} text */
export function readDeal(text) {
  const plain = text.normalize("NFKC").replace(ARABIC_DIGIT, (digit) => String(digit.charCodeAt(0) % 16));
  const written = RUN_TOGETHER.test(text) ? "" : plain.replace(AROUND_DIGITS, "");
  const digits = plain.match(/\/deal\/(\d+)/)?.[1] ?? written;
  return /^\d+$/.test(digits) && Number(digits) <= LAST_DEAL ? Number(digits) : null;
}
