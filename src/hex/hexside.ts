import type { Cell } from './grid.ts';
import type { HexId } from './id.ts';

/** The side that two hexes share, such as "B4-C4": the northern hex first, or else the western. */
export type Hexside = string;

export function hexsideOf(a: Cell, b: Cell): Hexside {
  return a.index < b.index ? `${a.id}-${b.id}` : `${b.id}-${a.id}`;
}

export function hexesBeside(hexside: Hexside): [HexId, HexId] {
  const [first = '', ...others] = hexside.split('-');
  return [first, others.join('-')];
}
