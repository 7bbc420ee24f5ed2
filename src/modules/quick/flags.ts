import type { GameEvent } from '../../rules/events.ts';
import { isPlaced, stackIn, unitOf } from '../../rules/lookup.ts';
import { no } from '../../rules/refusal.ts';
import type { Ruling } from '../../rules/ruling.ts';
import type { Position, Unit } from '../../rules/state.ts';
import { load } from '../../rules/transport.ts';
import { isFoot, SIDES, type Side } from '../../scenario/vocabulary.ts';
import type { Change } from '../hooks.ts';
import { quickOf, rulesOf } from './battle.ts';
import type { Flag } from './facts.ts';

export function bearsFlag(position: Position, { id }: Unit): boolean {
  return SIDES.some((side) => quickOf(position).flags?.[side].bearer === id);
}

/** 18.6 */
export const board: Ruling<'load'> = {
  whyNot(position, order, under) {
    const unit = unitOf(position, order.unit);
    if (bearsFlag(position, unit)) return no('18.6', `${unit.name} has the flag, and must go on foot.`);
    return load.whyNot(position, order, under);
  },
  outcome: load.outcome,
};

function newsOf(position: Position, side: Side, { hex, bearer }: Flag): GameEvent[] {
  const rule = '18.6';
  if (bearer) return isPlaced(unitOf(position, bearer)) ? [] : [{ type: 'flag-dropped', rule, side, hex }];
  const finder = stackIn(position, hex).find(({ type }) => isFoot(type.kind));
  const home = rulesOf(position).bases?.[side] ?? hex;
  if (finder && finder.side !== side) return [{ type: 'flag-taken', rule, side, unit: finder.id, hex }];
  return finder && hex !== home ? [{ type: 'flag-returned', rule, side, hex: home }] : [];
}

/** 18.6: the flags that have just been taken, dropped or returned. */
export function flagNews({ position }: Change): GameEvent[] {
  const { flags } = quickOf(position);
  return flags ? SIDES.flatMap((side) => newsOf(position, side, flags[side])) : [];
}
