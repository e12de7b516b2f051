// Draws a month: its pyramid as far as it is built, on the page and for sharing.

import { make } from "../dom.js";
import { ROWS } from "../rules.js";
import {
  at,
  disc,
  drawLand,
  drawRays,
  drawSky,
  fill,
  GROUND,
  HEIGHT,
  lightOf,
  REWARDS,
  WIDTH,
} from "./scenery.js";

/** @import { Building, Stone } from "./building.js" */
/** @import { Pen } from "./scenery.js" */

const [STONE_WIDTH, STONE_HEIGHT] = [100, 70];
const MIDDLE = WIDTH / 2;
const APEX = GROUND - ROWS * STONE_HEIGHT;
const OUTLINE = `M${MIDDLE} ${APEX}l${(ROWS * STONE_WIDTH) / 2} ${ROWS * STONE_HEIGHT}h${-ROWS * STONE_WIDTH}z`;
const SMALL_PYRAMIDS = [1005, 1120, 200];
const SANDSTONES = ["#f3d9a0", "#ebcb8b", "#f7e2b2", "#e6c27f"];
const METALS = ["#f5c24d", "#d5dade", "#d99a66"];
const [INK, MORTAR, FELT, IVORY] = ["#4a3010", "#8a6230", "#0b3324", "#fbf6e8"];
const CUP =
  "M-30-40h60v8h16c0 22-10 32-24 35-4 7-9 11-16 13v14h16v10h-44V30h16V16c-7-2-12-6-16-13-14-3-24-13-24-35h16z";
const CAPTION_HEIGHT = 190;

/** Returns a stone's outline, and the point at which its number stands. @param {Stone} stone */
function shapeOf({ row, column }) {
  if (row < 0) {
    const x = SMALL_PYRAMIDS[column];
    return { path: `M${x} ${GROUND - 84}l60 84h-120z`, x, y: GROUND - 25 };
  }
  // A row has a stone for each step of its width, and the pyramid's sides slant its two ends.
  const count = ROWS - row;
  const [bottom, left] = [GROUND - row * STONE_HEIGHT, MIDDLE + (column - count / 2) * STONE_WIDTH];
  const [inLeft, inRight] = [column === 0, column === count - 1].map((isEnd) =>
    isEnd ? STONE_WIDTH / 2 : 0,
  );
  const top = `L${left + STONE_WIDTH - inRight} ${bottom - STONE_HEIGHT}H${left + inLeft}`;
  return {
    path: `M${left} ${bottom}h${STONE_WIDTH}${top}z`,
    x: left + STONE_WIDTH / 2 + (inLeft - inRight) / 4,
    y: bottom - (inLeft || inRight ? 25 : STONE_HEIGHT / 2) + (count === 1 ? 3 : 0),
  };
}

/** @param {Pen} pen @param {Stone} stone @param {number} index */
function drawStone(pen, stone, index) {
  const [{ path, x, y }, { day }] = [shapeOf(stone), stone];
  const isCapstone = stone.row === ROWS - 1;
  fill(pen, !day ? "#ffffff1a" : isCapstone ? "#ffd34d" : SANDSTONES[((index * 7) % 11) % 4], path);
  Object.assign(pen, { strokeStyle: day ? MORTAR : "#ffffff80", lineWidth: day ? 3 : 2, lineJoin: "round" });
  pen.setLineDash(day ? [] : [7, 7]);
  pen.stroke(new Path2D(path));
  if (!day) return;
  if (day.medal) {
    disc(pen, INK, x, y, 22);
    disc(pen, METALS[day.medal - 1], x, y, 19.5);
  }
  Object.assign(pen, { fillStyle: INK, font: "700 25px Georgia, serif", textAlign: "center" });
  pen.fillText(String(day.number), x, y + 8);
}

/** @param {Pen} pen @param {Building} building */
function drawScene(pen, { month, stones, badges }) {
  const number = Number(month.slice(5));
  const light = lightOf(number);
  drawSky(pen, light, number);
  if (badges.includes("Perfect")) drawRays(pen, MIDDLE, APEX + 30);
  drawLand(pen, light);
  fill(pen, "#00000014", OUTLINE);
  // The stones that are laid go on last, so that no dotted line crosses them.
  for (const [index, stone] of [...stones.entries()].reverse()) drawStone(pen, stone, index);
  for (const badge of badges) REWARDS[badge]?.(pen);
}

/** @param {HTMLCanvasElement} canvas @param {number} height */
function penOn(canvas, height) {
  Object.assign(canvas, { width: WIDTH, height });
  return /** @type {Pen} */ (canvas.getContext("2d"));
}

/** @param {HTMLCanvasElement} canvas @param {Building} building */
export const drawMonth = (canvas, building) => drawScene(penOn(canvas, HEIGHT), building);

/**
 * Returns the month as a PNG file, with a caption and any trophy that it won.
 * @param {Building} building @param {{title: string, lines: string[], trophy: number}} caption
 * @returns {Promise<File>}
 */
export function pictureOf(building, { title, lines, trophy }) {
  const canvas = make("canvas");
  const pen = penOn(canvas, HEIGHT + CAPTION_HEIGHT);
  drawScene(pen, building);
  fill(pen, FELT, `M0 ${HEIGHT}h${WIDTH}v${CAPTION_HEIGHT}H0z`);
  if (trophy) at(pen, [95, HEIGHT + 95, 1.2], () => fill(pen, METALS[trophy - 1], CUP));
  const style = getComputedStyle(document.body);
  const display = style.getPropertyValue("--font-display");
  Object.assign(pen, { direction: style.direction, fillStyle: METALS[0], font: `700 52px ${display}` });
  pen.textAlign = "center";
  pen.fillText(title, MIDDLE, HEIGHT + 70, 860);
  Object.assign(pen, { fillStyle: IVORY, font: `30px ${style.fontFamily}` });
  for (const [index, line] of lines.entries()) pen.fillText(line, MIDDLE, HEIGHT + 120 + 42 * index, 860);
  return new Promise((resolve) =>
    canvas.toBlob((blob) => resolve(new File([blob ?? ""], `${building.month}.png`, { type: "image/png" }))),
  );
}
