import { Direction as Bearing, defineHex, Grid, Orientation, rectangle } from 'honeycomb-grid';
import { type HexId, hexId } from './id.ts';

/** In hex radii (centre to corner), with A1's centre at the origin and y growing southward. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Cell extends Point {
  readonly id: HexId;
  /** Its place in reading order: north to south, then west to east. */
  readonly index: number;
  readonly row: number;
  readonly column: number;
  readonly q: number;
  readonly r: number;
  /** In the order of the direction die (1.4); null where the map ends. */
  readonly around: readonly (HexId | null)[];
}

export interface HexGrid {
  readonly columns: number;
  readonly rows: number;
  readonly cells: readonly Cell[];
  cellAt(point: Point): Cell | undefined;
}

const Tile = defineHex({ orientation: Orientation.POINTY, offset: -1, dimensions: 1 });

/** 1.4 */
const BEARINGS = [Bearing.NE, Bearing.E, Bearing.SE, Bearing.SW, Bearing.W, Bearing.NW];

/** A hex's corners about its centre, clockwise from the top: side `n` of `around` joins corners `n` and `n + 1`. */
export const CORNERS: readonly Point[] = [5, 0, 1, 2, 3, 4].flatMap((corner) => new Tile().corners[corner] ?? []);

export function hexGrid(columns: number, rows: number): HexGrid {
  const grid = new Grid(Tile, rectangle({ width: columns, height: rows }));
  const cells = grid.toArray().map(
    (tile, index): Cell => ({
      id: hexId(tile.row, tile.col),
      index,
      row: tile.row,
      column: tile.col,
      q: tile.q,
      r: tile.r,
      x: tile.x,
      y: tile.y,
      around: BEARINGS.map((bearing) => {
        const next = grid.neighborOf(tile, bearing, { allowOutside: false });
        return next ? hexId(next.row, next.col) : null;
      }),
    }),
  );
  const cellAt = (point: Point): Cell | undefined => {
    const tile = grid.pointToHex(point, { allowOutside: false });
    return tile && cells[tile.row * columns + tile.col];
  };
  return { columns, rows, cells, cellAt };
}

/** The rectangle that the hexes fill. */
export function boundsOf({ columns, rows }: HexGrid): Point & { readonly width: number; readonly height: number } {
  const across = Math.sqrt(3);
  return { x: -across / 2, y: -1, width: (columns + 0.5) * across, height: rows * 1.5 + 0.5 };
}

export interface Axial {
  readonly q: number;
  readonly r: number;
}

export function hexesApart(a: Axial, b: Axial): number {
  const q = a.q - b.q;
  const r = a.r - b.r;
  return (Math.abs(q) + Math.abs(r) + Math.abs(q + r)) / 2;
}

/** 1.3: west to east by centre, north first on a tie. */
export function westToEast(a: Axial, b: Axial): number {
  return 2 * a.q + a.r - (2 * b.q + b.r) || a.r - b.r;
}
