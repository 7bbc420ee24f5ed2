import type { Rect } from '../board/geometry.ts';

/** Pixels to the board unit: a hex is 173 across. */
export const FULL_SCALE = 2;

/** Just inside the least that a current browser allows a canvas: 16,384 a side, and 4,096 squared in all. */
const LONGEST_SIDE = 16_000;
const MOST_PIXELS = 16_000_000;

export function pngScaleOf({ width, height }: Rect): number {
  return Math.min(FULL_SCALE, LONGEST_SIDE / Math.max(width, height), Math.sqrt(MOST_PIXELS / (width * height)));
}
