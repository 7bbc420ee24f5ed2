import type { HexId } from '../../hex/id.ts';
import type { Position } from '../../rules/state.ts';
import type { Board, Hex } from '../../scenario/board.ts';
import type { QuickRules } from '../../scenario/quick-schema.ts';
import { SIDES, type Side } from '../../scenario/vocabulary.ts';
import type { Quick } from './facts.ts';

export function isQuick({ state }: Position): boolean {
  return state.quick !== undefined;
}

/** For these two, the caller has checked that it is a quick battle. */
export function quickOf({ state }: Position): Quick {
  return state.quick as Quick;
}

export function rulesOf({ scenario }: Pick<Position, 'scenario'>): QuickRules {
  return scenario.modules.quick as QuickRules;
}

/** 18.1: the Allies have the northern row, and the Germans the southern. */
export function isBackEdge(board: Board, side: Side, hex: HexId): boolean {
  return board.hex(hex).row === (side === 'allied' ? 0 : board.hexes.at(-1)?.row);
}

export function backEdgeOf(board: Board, side: Side): Hex[] {
  return board.hexes.filter(({ id }) => isBackEdge(board, side, id));
}

/** 18.8: the side whose supply dump stands in a hex. */
export function dumpIn(position: Position, hex: HexId): Side | undefined {
  const { game, bases } = rulesOf(position);
  return game === 'demolition' ? SIDES.find((side) => bases?.[side] === hex) : undefined;
}

export function hasFuel(position: Position, hex: HexId): boolean {
  return quickOf(position).fuel.includes(hex);
}
