import type { Hexside } from '../hex/hexside.ts';
import type { Board, Hex } from './board.ts';

/** One side in this many is left open, as a gateway. */
const GATEWAYS = 6;

/** Fields of two rows by three hexes, laid like bricks. */
function fieldOf({ row, column }: Hex): string {
  const course = row >> 1;
  return `${course} ${Math.floor((column + 2 * course) / 3)}`;
}

/** 14.1: hedges for a map that has none, round the clear ground that does not touch the coast. Always the same. */
export function plantedHedges(board: Board): Hexside[] {
  const isCoast = (id: string): boolean => ['sea', 'beach', 'bluff'].includes(board.hex(id).terrain);
  const isFarmed = ({ terrain, neighbours }: Hex): boolean => terrain === 'clear' && !neighbours.some(isCoast);
  return board.hexes.filter(isFarmed).flatMap((hex) =>
    hex.neighbours
      .map((id) => board.hex(id))
      .filter((next) => next.index > hex.index && isFarmed(next) && fieldOf(next) !== fieldOf(hex))
      .filter((next) => (Math.imul(hex.index * 31 + next.index, 0x9e3779b1) >>> 16) % GATEWAYS !== 0)
      .map((next) => board.hexside(hex.id, next.id)),
  );
}
