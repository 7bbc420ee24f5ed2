import { hexesApart } from '../../hex/grid.ts';
import type { Board, Hex } from '../../scenario/board.ts';
import type { Screen } from '../rule-hooks.ts';

/** 15.2 */
export function darknessBetween({ sightLimit }: Board, from: Hex, to: Hex): Screen | null {
  const isTooFar = sightLimit !== null && hexesApart(from, to) > sightLimit;
  return isTooFar ? { rule: '15.2', what: `in the dark, beyond ${sightLimit} hexes` } : null;
}
