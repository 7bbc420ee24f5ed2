import { CORNERS, type HexGrid, type Point } from '../hex/grid.ts';
import { type Hexside, hexsideOf } from '../hex/hexside.ts';

/** In hex radii. A corner is half a radius from the middles of its sides, so a line through it takes none by accident. */
const [REACH, STRIDE] = [0.38, 0.15];

const MIDDLES = CORNERS.map((corner, side): Point => {
  const next = CORNERS[(side + 1) % CORNERS.length] as Point;
  return { x: (corner.x + next.x) / 2, y: (corner.y + next.y) / 2 };
});

/** The hexside whose middle is nearest, if that is within `reach` radii and not on the map's edge. */
export function hexsideNear(grid: HexGrid, point: Point, reach = 1): Hexside | undefined {
  const cell = grid.cellAt(point);
  if (!cell) return undefined;
  const apart = ({ x, y }: Point): number => Math.hypot(cell.x + x - point.x, cell.y + y - point.y);
  const middle = MIDDLES.reduce((best, it) => (apart(it) < apart(best) ? it : best));
  const beyond = apart(middle) <= reach && grid.cellAt({ x: cell.x + 2 * middle.x, y: cell.y + 2 * middle.y });
  return beyond ? hexsideOf(cell, beyond) : undefined;
}

/** The hexsides whose middles a straight line passes, in order. */
export function hexsidesAlong(grid: HexGrid, from: Point, to: Point): Hexside[] {
  const [across, down] = [to.x - from.x, to.y - from.y];
  const steps = Math.max(Math.ceil(Math.hypot(across, down) / STRIDE), 1);
  const passed = Array.from({ length: steps + 1 }, (_, step) =>
    hexsideNear(grid, { x: from.x + (across * step) / steps, y: from.y + (down * step) / steps }, REACH),
  );
  return [...new Set(passed)].filter((hexside) => hexside !== undefined);
}
