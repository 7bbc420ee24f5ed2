import type { Side } from '../scenario/vocabulary.ts';
import type { Position } from './state.ts';

/** 12.2: trucks count for nothing. */
export function lossesOf({ state }: Position, side: Side): number {
  return state.units.filter((unit) => unit.side === side && unit.status === 'eliminated' && unit.type.kind !== 'truck')
    .length;
}
