import { boundsOf, CORNERS, type Point } from '../../hex/grid.ts';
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

export function frameOf({ grid }: Board): Record<'x' | 'y' | 'width' | 'height', number> {
  const { x, y, width, height } = boundsOf(grid);
  return { x: scaled(x), y: scaled(y), width: scaled(width), height: scaled(height) };
}
