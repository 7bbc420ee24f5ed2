import { hasFog } from '../../rules/intelligence.ts';
import type { Position, Unit } from '../../rules/state.ts';
import { SIDES, type Side } from '../../scenario/vocabulary.ts';
import { bagOf } from './tokens.ts';

/** 16.12: under fog of war a side cannot count the enemy's tokens, nor tell what is using one. */
export function withKnownBag(position: Position, viewer: Side | 'audience'): Position {
  const { scenario, state } = position;
  if (!hasFog(scenario)) return position;
  const bag = bagOf(position);
  const own = (side: Side): number => (side === viewer ? bag.skipped[side] : 0);
  const seen = (unit: Unit): Unit => {
    const { side, activation } = unit;
    if (side === viewer || !activation) return unit;
    return {
      ...unit,
      activation: { ...activation, rallies: 0, stage: activation.stage === 'waiting' ? 'ready' : activation.stage },
    };
  };
  const known = {
    ...bag,
    acting: bag.drawn === viewer ? bag.acting : null,
    skipped: { allied: own('allied'), german: own('german') },
    uncounted: SIDES.filter((side) => side !== viewer),
  };
  return { scenario, state: { ...state, bag: known, units: state.units.map(seen) } };
}
