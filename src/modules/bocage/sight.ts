import { hexsideOf } from '../../hex/hexside.ts';
import { cellsBetween, sidesMet, sidesToward } from '../../hex/line.ts';
import type { Board, Hex } from '../../scenario/board.ts';
import type { Screen } from '../rule-hooks.ts';

/** 14.2: a hedge on the line that borders neither end. */
export function hedgeAcross(board: Board, from: Hex, to: Hex): Screen | null {
  if (board.hedges.size === 0) return null;
  for (const cell of cellsBetween(board.grid, from, to)) {
    for (const side of sidesMet(from, to, cell)) {
      const beyond = cell.around[side];
      if (!beyond || beyond === from.id || beyond === to.id) continue;
      const hexside = hexsideOf(cell, board.hex(beyond));
      if (board.hedges.has(hexside)) {
        return { rule: '14.2', what: `past the hedge between ${cell.id} and ${beyond}`, hexside };
      }
    }
  }
  return null;
}

/** 14.3: does the line from an attacker come into the target's hex through a hedge? */
export function isBehindHedge(board: Board, target: Hex, attacker: Hex): boolean {
  return sidesToward(target, attacker).some((side) => {
    const beyond = target.around[side];
    return beyond && board.hedges.has(board.hexside(target.id, beyond));
  });
}
