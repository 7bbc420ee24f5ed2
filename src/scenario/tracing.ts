import { type Cell, CORNERS, type HexGrid, type Point } from '../hex/grid.ts';
import { type Hexside, hexsideOf } from '../hex/hexside.ts';

/** In hex radii. */
const STRIDE = 0.15;

const MIDDLES = CORNERS.map((corner, side): Point => {
  const next = CORNERS[(side + 1) % CORNERS.length] as Point;
  return { x: (corner.x + next.x) / 2, y: (corner.y + next.y) / 2 };
});

const apart = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

/** Which of some points round a cell's centre is nearest. */
function nearest(offsets: readonly Point[], cell: Point, point: Point): number {
  const distances = offsets.map(({ x, y }) => apart({ x: cell.x + x, y: cell.y + y }, point));
  return distances.indexOf(Math.min(...distances));
}

/** Undefined on the map's edge. */
function sideOf(grid: HexGrid, cell: Cell, side: number): Hexside | undefined {
  const { x, y } = MIDDLES[side % MIDDLES.length] as Point;
  const beyond = grid.cellAt({ x: cell.x + 2 * x, y: cell.y + 2 * y });
  return beyond && hexsideOf(cell, beyond);
}

/** The hexside whose middle is nearest, if that is within `reach` radii. */
export function hexsideNear(grid: HexGrid, point: Point, reach = 1): Hexside | undefined {
  const cell = grid.cellAt(point);
  if (!cell) return undefined;
  const side = nearest(MIDDLES, cell, point);
  const { x, y } = MIDDLES[side] as Point;
  return apart({ x: cell.x + x, y: cell.y + y }, point) <= reach ? sideOf(grid, cell, side) : undefined;
}

/** The hexsides that join the corners nearest to a straight line, in order, so that a hedge drawn along it has no holes. */
export function hexsidesAlong(grid: HexGrid, from: Point, to: Point): Hexside[] {
  const steps = Math.max(Math.ceil(apart(from, to) / STRIDE), 1);
  const pointAt = (step: number): Point => ({
    x: from.x + ((to.x - from.x) * step) / steps,
    y: from.y + ((to.y - from.y) * step) / steps,
  });
  const passed = Array.from({ length: steps }, (_, step) => {
    const [near, far] = [pointAt(step), pointAt(step + 1)];
    const cell = grid.cellAt(far) ?? grid.cellAt(near);
    if (!cell) return [];
    const [first, last] = [nearest(CORNERS, cell, near), nearest(CORNERS, cell, far)];
    const clockwise = (last - first + CORNERS.length) % CORNERS.length;
    const [start, count] = clockwise <= CORNERS.length / 2 ? [first, clockwise] : [last, CORNERS.length - clockwise];
    return Array.from({ length: count }, (_, side) => sideOf(grid, cell, start + side));
  });
  return [...new Set(passed.flat())].filter((hexside) => hexside !== undefined);
}
