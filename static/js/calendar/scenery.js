// The land around a month's pyramid, on a grid of 1200 by 750. Each month of the year has its own sky.

export const [WIDTH, HEIGHT, GROUND] = [1200, 750, 590];
const SHORE = 668;

/** @typedef {CanvasRenderingContext2D} Pen */
/** @typedef {{sky: string[], sun: string, dunes: string, sand: string, river: string, isNight: boolean}} Light */

/** From January: three bands of sky, then the sun or moon, the dunes, the sand and the river. */
const LIGHTS = [
  "night #0b1636 #23407a #6f86b8 #f4f1de #3a4674 #7d7a96 #16295a",
  "day #3b3f86 #b06fa6 #ffc3a8 #fff1d0 #a06a8c #dba48e #5a4f98",
  "day #2f8f9d #8fd3c7 #fdf2c5 #fffbe6 #c3b07a #e6c88a #25808f",
  "day #3d7fd0 #9cccf0 #fde9d9 #fffdf0 #d0a98a #ecc998 #2f6fb8",
  "day #1f7a6d #a9cf7e #ffe9a3 #fff8d6 #b39a55 #dfbd72 #1b6a63",
  "day #1668c4 #5db4ee #d9f1fb #fff6bf #d9b072 #f0cd88 #125aa8",
  "day #d9622b #f6a53c #ffe39a #fffbe0 #c9772f #e9a955 #1f6f7d",
  "night #160d36 #4a2278 #c2589a #ffe9d2 #4f2a66 #96648a #27155a",
  "day #5a2a6e #d9556b #ffbe6b #fff0b8 #8f4660 #d08a62 #55306f",
  "day #6e1f2b #cf5428 #ffc55c #ffefb0 #8a3b24 #c97c40 #5e2433",
  "day #27385e #6f7fae #f2c9a0 #fff3dc #756e8c #bb9d88 #2c4170",
  "night #04201f #0d4a47 #4f9d86 #fff3c9 #1d4f4a #6d8873 #083634",
];

/** @param {number} month From 1. @returns {Light} */
export function lightOf(month) {
  const [time, top, middle, horizon, sun, dunes, sand, river] = LIGHTS[month - 1].split(" ");
  return { sky: [top, middle, horizon], sun, dunes, sand, river, isNight: time === "night" };
}

const SHADE = "#241a22";
const FROND = "M0 0C18-30 62-34 96-2 66-16 30-14 0 0";
const CAMEL =
  "M2 34C4 24 10 20 16 18 22 2 36 0 44 14c4 6 10 10 16 6 3-4 2-14 6-18 4-3 9-2 12 1l8 3v5l-11 1c0 12-3 22-16 26" +
  "l-5 4 3 16 1 18h-4l-3-17-4-12-3 14-5 15h-4l4-16-1-16-17-1-3 13 3 20h-4l-5-20-1-8-4 10-1 18H1l1-20 3-14-3 6z";

/** @param {Pen} pen @param {string | CanvasGradient} colour @param {string} path */
export function fill(pen, colour, path) {
  pen.fillStyle = colour;
  pen.fill(new Path2D(path));
}

/** @param {Pen} pen @param {string} colour @param {number} x @param {number} y @param {number} radius */
export const disc = (pen, colour, x, y, radius) =>
  fill(pen, colour, `M${x - radius} ${y}a${radius} ${radius} 0 1 0 0-.01z`);

/** Draws with the origin moved and the size changed. @param {Pen} pen @param {number[]} where @param {() => void} draw */
export function at(pen, [x, y, scale = 1, degrees = 0], draw) {
  pen.save();
  pen.translate(x, y);
  pen.scale(scale, Math.abs(scale));
  pen.rotate((degrees * Math.PI) / 180);
  draw();
  pen.restore();
}

/** @param {Pen} pen @param {Light} light @param {number} month */
export function drawSky(pen, { sky, sun, isNight }, month) {
  const bands = pen.createLinearGradient(0, 0, 0, GROUND);
  for (const [index, colour] of sky.entries()) bands.addColorStop(index / 2, colour);
  fill(pen, bands, `M0 0H${WIDTH}V${HEIGHT}H0z`);
  // The sun stands highest in midsummer, and crosses to the other side from month to month.
  const [x, y] = [month % 2 ? 215 : 985, isNight ? 150 : 130 + 42 * Math.abs(month - 6)];
  for (const radius of [150, 108]) disc(pen, `${sun}1c`, x, y, radius);
  disc(pen, sun, x, y, isNight ? 52 : 70);
  if (isNight) {
    // Steps that share no factor with the sky's size scatter the stars.
    for (let star = 1; star <= 70; star++)
      disc(
        pen,
        `${sun}cc`,
        (star * star * 37 + month * 91) % WIDTH,
        (star * 157) % 410,
        1 + (star % 3) * 0.7,
      );
    return;
  }
  const cloud = "M0 0c0-22 30-30 46-16 10-34 70-34 82-2 22-10 50 0 50 18z";
  at(pen, [WIDTH - x - 130, 150, 1.3], () => fill(pen, `${sun}66`, cloud));
  at(pen, [WIDTH - x + 10, 235, 0.8], () => fill(pen, `${sun}4d`, cloud));
}

/** @param {Pen} pen @param {number} x @param {number} y */
export function drawRays(pen, x, y) {
  const fading = pen.createRadialGradient(0, 0, 20, 0, 0, 620);
  fading.addColorStop(0, "#fff0b0c0");
  fading.addColorStop(1, "#fff0b000");
  for (let degrees = 0; degrees < 360; degrees += 20)
    at(pen, [x, y, 1, degrees], () => fill(pen, fading, "M0 0 700-50V50z"));
}

/** @param {Pen} pen @param {Light} light */
export function drawLand(pen, { dunes, sand, river, sun }) {
  fill(pen, `${dunes}99`, `M0 500q140-70 320-10t420-20 460 10V${HEIGHT}H0z`);
  fill(pen, dunes, `M0 545q200-55 420 0t420-5 360-15V${HEIGHT}H0z`);
  fill(pen, sand, `M0 580q300-22 600-8t600-4V${HEIGHT}H0z`);
  fill(pen, river, `M0 ${SHORE}q300-20 620 0t580-8V${HEIGHT}H0z`);
  for (let ripple = 0; ripple < 14; ripple++) {
    const [x, y] = [(ripple * 263) % (WIDTH - 80), SHORE + 22 + ((ripple * 23) % 52)];
    fill(pen, `${sun}38`, `M${x} ${y}h${50 + (ripple % 4) * 22}v3H${x}z`);
  }
}

/** @param {Pen} pen */
function drawPalm(pen) {
  fill(pen, "#4a2f22", "M-9 0C-4-70 6-130 24-186l9 3C19-126 12-66 11 0z");
  for (const side of [1, -1])
    for (const [index, degrees] of [-52, -14, 26, 62].entries())
      at(pen, [28, -186, side * 0.92, degrees], () => fill(pen, index % 2 ? "#1d7250" : "#124a35", FROND));
}

/** What each badge but Perfect adds to the scene. @type {Record<string, (pen: Pen) => void>} */
export const REWARDS = {
  Bronze(pen) {
    at(pen, [122, 628, 0.85], () => drawPalm(pen));
    at(pen, [84, 652, -1.1], () => drawPalm(pen));
  },
  Silver: (pen) =>
    at(pen, [330, 722], () => {
      fill(pen, "#fbf6e8", "M-62-28C-30-70 10-108 62-136 44-96 40-58 46-26z");
      fill(pen, "#e3d5b4", "M8-27C14-66 34-104 62-136 44-96 40-58 46-26z");
      fill(pen, SHADE, "M-78-22Q0-10 84-28 66 2 44 4H-50Q-68-2-78-22M-2-16V-92h4v76z");
    }),
  Gold(pen) {
    for (const [x, size] of [
      [770, 0.65],
      [845, 0.8],
      [930, 0.8],
    ])
      at(pen, [x, 655 - 76 * size, size], () => fill(pen, SHADE, CAMEL));
  },
};
