// The card faces, on a 100 by 140 grid. Ranks are strokes, so that they look the same whatever fonts there are.

import { cardValue } from "../rules.js";

/** @type {Record<string, string>} */
const GLYPHS = {
  A: "M0 30 12 0l12 30M4.5 21.500h15",
  1: "M1 4.5 7 0v30",
  2: "M1.5 6.500C2.5 2.5 6 0 10.5 0c5.5 0 9.5 3.5 9.5 8.500C20 16 9 21 1.5 30H21",
  3: "M2.5 0h17l-10 11.500c7-.5 11.5 3.3 11.5 9 0 6-4.5 9.5-10.5 9.500C6 30 2.5 28 1 25",
  4: "M17 30V0L0 22h23",
  5: "M19 0H4.500L3 13.500C5 11.8 8 11 11 11c6 0 10 4 10 9.500S16.5 30 10.5 30C6 30 2.5 28 1 25",
  6: "M1 20.500a10 9.5 0 1 0 20 0 10 9.5 0 1 0-20 0C1 10 6 1 16.5 0",
  7: "M1 0h20L8 30",
  8: "M11 13.500a8.5 6.8 0 1 1 .01 0M11 13.500a10 8.3 0 1 0 .01 0",
  9: "M21 9.500a10 9.5 0 1 0-20 0 10 9.5 0 1 0 20 0C21 20 16 29 5.5 30",
  T: "M-1 4.5 5 0v30M16.5 10a9.2 10 0 0 1 18.4 0v10a9.2 10 0 0 1-18.4 0z",
  J: "M8 0h10v20c0 6.5-3.5 10-9 10-4 0-7-2-8.5-5.5",
  Q: "M0 15a13 15 0 1 0 26 0 13 15 0 1 0-26 0M15.5 20.5 27 31.5",
  K: "M1 0v30M20 0 1 20M8.5 12.5 21 30",
};

// Each pip fills a 100 by 100 square around the origin.
/** @type {Record<string, string>} */
const PIPS = {
  c: "M0-50a23 23 0 0 1 18 37.500A23 23 0 1 1 5 21c1 13 5 21 14 29h-38c9-8 13-16 14-29a23 23 0 1 1-13-33.500A23 23 0 0 1 0-50",
  d: "M0-52Q18-23 42 0 18 23 0 52-18 23-42 0-18-23 0-52",
  h: "M0 48C-12 27-48 7-48-20c0-16 11-26 24-26 12 0 21 8 24 20 3-12 12-20 24-20 13 0 24 10 24 26C48 7 12 27 0 48",
  s: "M0-52c12 21 46 37 46 62 0 13-9 22-21 22-9 0-16-4-20-11 1 13 5 21 14 29h-38c9-8 13-16 14-29-4 7-11 11-20 11-12 0-21-9-21-22 0-25 34-41 46-62",
};

/** @type {Record<string, string>} */
const TWO_COLOURS = { c: "#1e2230", d: "#c21f30", h: "#c21f30", s: "#1e2230" };
/** @type {Record<string, string>} */
const FOUR_COLOURS = { ...TWO_COLOURS, c: "#14722f", d: "#1559c0" };

const GOLD = "#e2a32f";
const INK = "#2b2a3a";
const LINEN = "#fffaf0";
const SKIN = "#f7d6b0";

/** @param {string} fill @param {string} path */
const shape = (fill, path) => `<path fill="${fill}" d="${path}"/>`;

/** @param {string} colour @param {number} width @param {string} path */
const stroke = (colour, width, path) =>
  `<path fill="none" stroke="${colour}" stroke-width="${width}" d="${path}"/>`;

/** @param {string} suit @param {number} x @param {number} y @param {number} size */
const pip = (suit, x, y, size, fill = "currentColor") =>
  `<path fill="${fill}" transform="translate(${x} ${y}) scale(${size / 100})" d="${PIPS[suit]}"/>`;

const ROBE = shape("currentColor", "M15 133c1-15 11-22 26-25h18c15 3 25 10 26 25z");
const HEAD = shape(SKIN, "M45 100h10v10l-5 6-5-6zM37 76h26v15c0 9-6 15-13 15s-13-6-13-15z");
const EYES = stroke(INK, 2.6, "M44.5 87v.6M55.5 87v.6") + stroke("#d39c6d", 1.3, "M50 89v4");

/** @type {Record<string, string>} */
const COURTS = {
  J:
    ROBE +
    shape("#8a5529", "M35 76h30c3 8 5 15 3 22-3 3-8 3-11 1H43c-3 2-8 2-11-1-2-7 0-14 3-22") +
    stroke(GOLD, 3, "M29 116v15.500M71 116v15.5") +
    shape(LINEN, "M41 106h18l6 6-8 7-7-5-7 5-8-7z") +
    HEAD +
    EYES +
    stroke("#b5533c", 1.5, "M46.5 97.500q3.5 2.5 7 0") +
    shape(GOLD, "M57 72c2-12 12-18 25-17-2 11-10 18-22 20z") +
    shape("currentColor", "M35 80c-8-3-8-11 1-14 10-4 24-4 30 2 4 4 3 9-1 12z") +
    stroke(GOLD, 3.5, "M36 79.500h28"),
  Q:
    shape("#8a4524", "M36 75h28c7 10 4 19 9 28 3 7-2 12-8 12H35c-6 0-11-5-8-12 5-9 2-18 9-28") +
    ROBE +
    shape(SKIN, "M38 109l7-2h10l7 2c-2 7-7 10-12 10s-10-3-12-10") +
    stroke(GOLD, 2.5, "M37 109.500c2 7 7 10 13 10s11-3 13-10") +
    HEAD +
    shape("#8a4524", "M36 75h28v13c-7-1-12-5-14-10-2 5-7 9-14 10z") +
    EYES +
    shape("#c5303a", "M46 97.500q2-1.8 4-.6 2-1.2 4 .6-4 4-8 0") +
    shape(GOLD, "M36 77l-4-14q7 7 11 5 5-3 7-10 2 7 7 10 4 2 11-5l-4 14q-14-4-28 0") +
    stroke("currentColor", 4.5, "M32 62v.1M50 57v.1M68 62v.1M50 70v.1"),
  K:
    ROBE +
    shape(LINEN, "M24 116q7-6 17-8h18q10 2 17 8-5 7-16 7H40q-11 0-16-7") +
    stroke(INK, 1.8, "M31 116v1.500M38 117v1.500M62 117v1.500M69 116v1.5") +
    shape("#8d8f9c", "M35 76h30c3 9 6 18 3 26-3 3-7 3-10 2H42c-3 1-7 1-10-2-3-8 0-17 3-26") +
    HEAD +
    shape("#b9bbc6", "M37 90c2 5 7 5 13 4 6 1 11 1 13-4 2 13-4 23-13 28-9-5-15-15-13-28") +
    EYES +
    shape("#6f7180", "M50 94c-4-1-6 3-11 3 3 4 9 3 11 0 2 3 8 4 11 0-5 0-7-4-11-3") +
    shape(GOLD, "M34 80l-4-22 11 10 9-14 9 14 11-10-4 22z") +
    stroke("currentColor", 3.6, "M41 75v.1M50 75v.1M59 75v.1"),
};

/** Draws the picture below a card's index. @param {string} rank @param {string} suit */
function emblem(rank, suit) {
  if (rank in COURTS) {
    const panel = `<rect x="7" y="50" width="86" height="83" rx="5" fill="#f3e4bf"/>`;
    return `${panel}${COURTS[rank]}${pip(suit, 50, 126.5, 9, LINEN)}`;
  }
  if (rank !== "A") return pip(suit, 50, 93, 64);
  const ring = `<circle cx="50" cy="92" r="37" fill="#f3e4bf" stroke="${GOLD}" stroke-width="1.5"/>`;
  return ring + pip(suit, 50, suit === "h" ? 94 : 91, 48);
}

/** Draws the value of a lettered card, which an option shows in place of its small pip. @param {number} value */
function worth(value) {
  const last = stroke("currentColor", 6.5, GLYPHS[value % 10]);
  const ten = value > 9 ? `<g transform="translate(-18)">${stroke("currentColor", 6.5, GLYPHS[1])}</g>` : "";
  return `<g transform="translate(${value % 10 === 1 ? 82 : 73} 14) scale(.75)">${ten}${last}</g>`;
}

/**
 * Returns a card's face as a CSS image. As inline SVG, the deck's hundreds of shapes would slow every frame.
 * @param {import("../rules.js").Card} card @param {{values: boolean, fourColour: boolean}} look
 */
export function faceOf(card, { values, fourColour }) {
  const [rank, suit] = card;
  const index = `<g transform="translate(12 11)">${stroke("currentColor", 6.8, GLYPHS[rank])}</g>`;
  const corner = values && "AJQK".includes(rank) ? worth(cardValue(card)) : pip(suit, 77, 26, 31);
  const colour = (fourColour ? FOUR_COLOURS : TWO_COLOURS)[suit];
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 140" color="${colour}" stroke-linecap="round" stroke-linejoin="round">${index}${corner}${emblem(rank, suit)}</svg>`;
  return `url('data:image/svg+xml,${svg.replaceAll("#", "%23")}')`;
}
