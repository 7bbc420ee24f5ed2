import { boundsOf, CORNERS, type Point } from '../../hex/grid.ts';
import { cornersBetween, type Hexside, hexesBeside } from '../../hex/hexside.ts';
import type { Board } from '../../scenario/board.ts';

/** Centre to corner, in the units of a map's SVG. */
const RADIUS = 10;

const scaled = (length: number): number => Number((length * RADIUS).toFixed(1));

/** "12.5 30" */
export function spot({ x, y }: Point): string {
  return `${scaled(x)} ${scaled(y)}`;
}

export function lineThrough(points: readonly Point[]): string {
  return `M${points.map(spot).join('L')}`;
}

export function outlineOf({ x, y }: Point, size = 1): string {
  return `${lineThrough(CORNERS.map((corner) => ({ x: x + corner.x * size, y: y + corner.y * size })))}Z`;
}

export function middleOf(board: Board, hexside: Hexside): Point {
  const [near, far] = hexesBeside(hexside);
  return { x: (board.hex(near).x + board.hex(far).x) / 2, y: (board.hex(near).y + board.hex(far).y) / 2 };
}

export function linesAlong(board: Board, hexsides: Iterable<Hexside>): string {
  return [...hexsides]
    .map(hexesBeside)
    .map(([near, far]) => lineThrough(cornersBetween(board.hex(near), far)))
    .join('');
}

export function frameOf({ grid }: Board): Record<'x' | 'y' | 'width' | 'height', number> {
  const { x, y, width, height } = boundsOf(grid);
  return { x: scaled(x), y: scaled(y), width: scaled(width), height: scaled(height) };
}
