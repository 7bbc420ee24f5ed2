import { enemyOf, type Side } from '../scenario/vocabulary.ts';
import type { Attack } from './attack.ts';
import type { Die } from './dice.ts';
import type { GameEvent } from './events.ts';
import { minesStop } from './ground.ts';
import { isPlaced, markerIn, placedOf, unitOf } from './lookup.ts';
import type { OrderOf } from './orders.ts';
import type { Procedure, ProcedureOf } from './procedures.ts';
import { no, type Refusal } from './refusal.ts';
import type { Outcome, Ruling } from './ruling.ts';
import type { Placed, Position, Unit } from './state.ts';
import { whyCommitted, whyNotAct } from './units.ts';

/** 9.1 */
export const MINE_ODDS: Omit<Attack, 'side' | 'hex' | 'targets'> = {
  manner: 'mines',
  shares: [],
  strength: null,
  defence: null,
  shelter: null,
  column: '2-1',
  shifted: false,
  modifiers: [],
};

export function mineAttackOn({ id, side, hex }: Placed): Procedure {
  return { kind: 'attack', attack: { ...MINE_ODDS, side: enemyOf(side), hex, targets: [id] } };
}

/** 9.1: the attacks that open `side`'s fire phase. */
export function mineAttacks(position: Position, side: Side): Procedure[] {
  return position.state.units
    .filter(isPlaced)
    .filter((unit) => unit.side !== side && !unit.carrier && minesStop(position, unit, unit.hex))
    .map(mineAttackOn);
}

export function whyNothingToClear(position: Position, { unit, marker }: OrderOf<'clear'>): Refusal | null {
  const { hex } = placedOf(position, unit);
  return markerIn(position, hex, marker) ? null : no('9.3', `${hex} has no ${marker} to clear.`);
}

/** 9.3 and 11.2: what keeps a foot unit from using its assault phase. */
export function whySpent(unit: Unit, rule: string): Refusal | null {
  const refusal = whyNotAct(unit) ?? whyCommitted(unit);
  if (refusal) return refusal;
  if (unit.done.transport) return no(rule, `${unit.name} unloaded this turn, and does nothing else.`);
  return unit.done.assaulted ? no(rule, `${unit.name} has already acted in this phase.`) : null;
}

/** 9.3 */
export const clearByHand: Ruling<'clear'> = {
  whyNot(position, order) {
    const unit = unitOf(position, order.unit);
    if (unit.type.kind !== 'engineer') return no('9.3', 'Only engineers clear obstacles in the assault phase.');
    return whySpent(unit, '9.3') ?? whyNothingToClear(position, order);
  },
  outcome: (position, { unit, marker }) => ({
    events: [],
    next: [{ kind: 'clearing', unit, hex: placedOf(position, unit).hex, marker }],
  }),
};

export function clears(die: Die): boolean {
  return die <= 2;
}

export function tryClearing(_: Position, { unit, hex, marker }: ProcedureOf<'clearing'>, die: Die): Outcome {
  const cleared = clears(die);
  const tried: GameEvent = { type: 'clearing-tried', rule: '9.3', die, unit, hex, marker, cleared };
  return { events: cleared ? [tried, { type: 'marker-removed', rule: '9.3', kind: marker, hex }] : [tried] };
}
