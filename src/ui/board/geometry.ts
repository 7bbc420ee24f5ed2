import { boundsOf, CORNERS, type Point } from '../../hex/grid.ts';
import { cornersBetween, type Hexside, hexesBeside } from '../../hex/hexside.ts';
import type { Board, Hex } from '../../scenario/board.ts';

/** Centre to corner, in board units: the screen's pixels at a zoom of 1. */
export const HEX_RADIUS = 50;
export const HEX_WIDTH = HEX_RADIUS * Math.sqrt(3);

/** The printed border round the hexes, with the row letters and hex numbers. */
export const MARGIN = 44;

export interface Rect extends Point {
  readonly width: number;
  readonly height: number;
}

export function centreOf({ x, y }: Point): Point {
  return { x: x * HEX_RADIUS, y: y * HEX_RADIUS };
}

/** Clockwise from the top, shrunk toward the centre by `scale`. */
export function cornersOf({ x, y }: Point, scale = 1): Point[] {
  return CORNERS.map((corner) => centreOf({ x: x + corner.x * scale, y: y + corner.y * scale }));
}

/** A hexside's two ends, clockwise round the hex that it names first. */
export function endsOf(board: Board, hexside: Hexside): [Point, Point] {
  const [near, far] = hexesBeside(hexside);
  const [from, to] = cornersBetween(board.hex(near), far);
  return [centreOf(from), centreOf(to)];
}

export function hexUnder(board: Board, { x, y }: Point): Hex | undefined {
  return board.hexAt({ x: x / HEX_RADIUS, y: y / HEX_RADIUS });
}

/** The whole sheet, border included. */
export function sheetOf({ grid }: Board): Rect {
  const { x, y, width, height } = boundsOf(grid);
  return {
    x: x * HEX_RADIUS - MARGIN,
    y: y * HEX_RADIUS - MARGIN,
    width: width * HEX_RADIUS + 2 * MARGIN,
    height: height * HEX_RADIUS + 2 * MARGIN,
  };
}
