// What a month's picture holds. Each cleared day lays a stone, and each badge adds to the scene.

import { earnedIn } from "../badges.js";
import { PYRAMID_SIZE, ROWS } from "../rules.js";

/** @typedef {{number: number, isCleared: boolean, medal: number}} Day `medal` is a top-three rank, or 0. */
/**
 * @typedef {object} Stone
 * @property {number} row From 0 at the ground. The stones that a pyramid has no room for stand beside it, in row -1.
 * @property {number} column
 * @property {Day | null} day Null until it is laid.
 */

/**
 * Returns a stone for each day of the month, in the order in which they are laid. The capstone is the last, so
 * only a month with every day cleared has one.
 * @param {Day[]} days @returns {Stone[]}
 */
export function stonesOf(days) {
  const places = [];
  for (let row = 0; row < ROWS; row++)
    for (let column = 0; column < ROWS - row; column++) places.push({ row, column });
  const beside = Array.from({ length: days.length - PYRAMID_SIZE }, (_, column) => ({ row: -1, column }));
  const cleared = days.filter(({ isCleared }) => isCleared);
  return places
    .toSpliced(-1, 0, ...beside)
    .map((place, index) => ({ ...place, day: cleared[index] ?? null }));
}

/** @param {string} month Such as `2026-12`. @param {Day[]} days */
export function buildingOf(month, days) {
  const cleared = days.filter(({ isCleared }) => isCleared).length;
  return { month, stones: stonesOf(days), badges: earnedIn(month, cleared).map(([name]) => name) };
}

/** @typedef {ReturnType<typeof buildingOf>} Building */
