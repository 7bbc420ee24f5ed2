import { type Cell, CORNERS, type Point } from './grid.ts';
import type { HexId } from './id.ts';

/** The side that two hexes share, such as "B4-C4": the northern hex first, or else the western. */
export type Hexside = string;

export function hexsideOf(a: Cell, b: Cell): Hexside {
  return a.index < b.index ? `${a.id}-${b.id}` : `${b.id}-${a.id}`;
}

export function hexesBeside(hexside: Hexside): [HexId, HexId] {
  const [first = '', ...others] = hexside.split('-');
  return [first, others.join('-')];
}

/** The two ends of the side that a hex shares with a neighbour, clockwise. */
export function cornersBetween({ x, y, around }: Cell, neighbour: HexId): [Point, Point] {
  const corner = (place: number): Point => {
    const offset = CORNERS[place % CORNERS.length] as Point;
    return { x: x + offset.x, y: y + offset.y };
  };
  const side = around.indexOf(neighbour);
  return [corner(side), corner(side + 1)];
}
