import type { Board } from '../../scenario/board.ts';
import { HEX_WIDTH, type Rect, sheetOf } from '../board/geometry.ts';
import { steps } from '../terrain/land/curves.ts';
import { scaled } from '../terrain/press/tiling.ts';
import { type Orientation, type Paper, roomOn, type Size } from './paper.ts';

/** Neighbouring sheets share a strip this wide, and join along its middle. */
export const OVERLAP = 8;
export const SMALLEST_HEX = 10;
export const LARGEST_HEX = 100;
export const MOST_SHEETS = 64;

export interface Tiling {
  readonly orientation: Orientation;
  readonly rows: number;
  readonly columns: number;
  /** The map once it is joined. */
  readonly whole: Rect;
  readonly mmPerUnit: number;
}

export interface Tile extends Size {
  /** From 1. */
  readonly row: number;
  readonly column: number;
  /** In board units. */
  readonly area: Rect;
}

export function sheetsIn({ rows, columns }: Tiling): number {
  return rows * columns;
}

/** The way round that needs fewer sheets. `hexSize` is across the flats. */
export function tilingOf(board: Board, paper: Paper, hexSize: number): Tiling {
  const mmPerUnit = hexSize / HEX_WIDTH;
  const whole = scaled(sheetOf(board), mmPerUnit);
  const needed = (length: number, room: number): number => Math.ceil((length - OVERLAP) / (room - OVERLAP));
  const laid = (orientation: Orientation): Tiling => {
    const { width, height } = roomOn(paper, orientation);
    return { orientation, rows: needed(whole.height, height), columns: needed(whole.width, width), whole, mmPerUnit };
  };
  const [portrait, landscape] = [laid('portrait'), laid('landscape')];
  return sheetsIn(landscape) < sheetsIn(portrait) ? landscape : portrait;
}

/** Row by row, and all of one size, so that none is a sliver. */
export function tilesOf({ rows, columns, whole, mmPerUnit }: Tiling): Tile[] {
  const [across, down] = [(whole.width - OVERLAP) / columns, (whole.height - OVERLAP) / rows];
  const size = { width: across + OVERLAP, height: down + OVERLAP };
  return steps(rows).flatMap((row) =>
    steps(columns).map((column) => ({
      ...size,
      row: row + 1,
      column: column + 1,
      area: scaled({ ...size, x: whole.x + column * across, y: whole.y + row * down }, 1 / mmPerUnit),
    })),
  );
}

/** Why the map cannot be printed with hexes of this size, and what would do. */
export function whyTooManySheets(board: Board, paper: Paper, hexSize: number): string | null {
  const sheetsAt = (size: number): number => sheetsIn(tilingOf(board, paper, size));
  if (sheetsAt(hexSize) <= MOST_SHEETS) return null;
  const largest = steps(LARGEST_HEX).findLast((size) => size >= SMALLEST_HEX && sheetsAt(size) <= MOST_SHEETS);
  const remedy = largest ? `Choose hexes of ${largest} mm or less` : 'Leave the map out';
  return `The map would take ${sheetsAt(hexSize)} sheets, and the limit is ${MOST_SHEETS}. ${remedy}, or download it as PNG.`;
}
