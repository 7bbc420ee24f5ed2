import type { Point } from '../../../hex/grid.ts';
import type { HexId } from '../../../hex/id.ts';
import type { Board, Hex } from '../../../scenario/board.ts';
import { endsOf, HEX_RADIUS, HEX_WIDTH, MARGIN, type Rect, sheetOf } from '../../board/geometry.ts';
import { mix } from './curves.ts';

export const ROW_HEIGHT = 1.5 * HEX_RADIUS;

/** A board as plain data, which can be posted to a worker. */
export interface Survey extends Pick<Board, 'hexes' | 'places' | 'mat'> {
  readonly columns: number;
  readonly rows: number;
  readonly byId: ReadonlyMap<HexId, Hex>;
  /** The middles of the hexsides that have a hedge or wire. */
  readonly fences: readonly Point[];
  /** The map inside its border. */
  readonly frame: Rect;
}

export function surveyOf(board: Board): Survey {
  const { hexes, places, mat, grid } = board;
  const byId = new Map(hexes.map((hex) => [hex.id, hex]));
  const fences = [...board.hedges, ...board.wire].map((hexside) => mix(...endsOf(board, hexside), 0.5));
  return { hexes, places, mat, byId, fences, columns: grid.columns, rows: grid.rows, frame: frameOf(board) };
}

export function frameOf(board: Board): Rect {
  return grown(sheetOf(board), -MARGIN);
}

export function hexesNamed({ byId }: Survey, ids: readonly HexId[]): Hex[] {
  return ids.flatMap((id) => byId.get(id) ?? []);
}

/** Unlike the board's own look-up, this answers beyond the edge too, and is quick enough to ask for every sample. */
export function nearestHex({ hexes, columns, rows }: Survey, { x, y }: Point): Hex {
  const above = Math.floor(y / ROW_HEIGHT);
  let nearest: Hex | undefined;
  let least = Infinity;
  for (let candidate = above; candidate <= above + 1; candidate++) {
    const row = clamp(candidate, 0, rows - 1);
    const across = x / HEX_WIDTH - (row % 2) / 2;
    const column = clamp(Math.round(across), 0, columns - 1);
    const apart = ((across - column) * HEX_WIDTH) ** 2 + (y - row * ROW_HEIGHT) ** 2;
    if (apart < least) {
      least = apart;
      nearest = hexes[row * columns + column];
    }
  }
  if (!nearest) throw new RangeError(`No hex is near ${x}, ${y}`);
  return nearest;
}

export function clamp(value: number, low: number, high: number): number {
  return Math.max(low, Math.min(high, value));
}

export function grown({ x, y, width, height }: Rect, by: number): Rect {
  return { x: x - by, y: y - by, width: width + 2 * by, height: height + 2 * by };
}

export function overlap(a: Rect, b: Rect): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}
