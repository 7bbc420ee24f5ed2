import type { Point } from '../../../hex/grid.ts';
import type { Board } from '../../../scenario/board.ts';
import type { Barrier } from '../../../scenario/hexsides.ts';
import { endsOf, type Rect } from '../../board/geometry.ts';
import { grown } from './survey.ts';

/** 14.1: a hedge or wire along one hexside, as plain data. */
export interface Boundary {
  readonly barrier: Barrier;
  readonly ends: readonly [Point, Point];
  /** It is on the printed map, and has since been opened or flattened. */
  readonly isDown: boolean;
}

/** Half a hexside, and then the farthest that a leaf, a shadow or a rut strays from it. */
const REACH = 46;

export function boundariesOf(board: Board): Boundary[] {
  const along = (barrier: Barrier): Boundary[] =>
    [...new Set([...board.printed[barrier], ...board[barrier]])].map((hexside) => ({
      barrier,
      ends: endsOf(board, hexside),
      isDown: !board[barrier].has(hexside),
    }));
  return [...along('hedges'), ...along('wire')];
}

/** All that is drawn for a boundary lies in here. */
export function areaOf({ ends: [from, to] }: Boundary): Rect {
  return grown({ x: (from.x + to.x) / 2, y: (from.y + to.y) / 2, width: 0, height: 0 }, REACH);
}

export function alteredBetween(before: readonly Boundary[], after: readonly Boundary[]): Rect[] {
  const onlyIn = (some: readonly Boundary[], others: readonly Boundary[]): Boundary[] => {
    const shared = new Set(others.map((it) => JSON.stringify(it)));
    return some.filter((it) => !shared.has(JSON.stringify(it)));
  };
  return [...onlyIn(before, after), ...onlyIn(after, before)].map(areaOf);
}
