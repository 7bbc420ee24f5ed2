import type { Die } from '../../rules/dice.ts';
import type { GameEvent } from '../../rules/events.ts';
import { unitOf } from '../../rules/lookup.ts';
import type { ProcedureOf } from '../../rules/procedures.ts';
import { no, type Refusal } from '../../rules/refusal.ts';
import type { Outcome } from '../../rules/ruling.ts';
import type { Position, Unit } from '../../rules/state.ts';
import { whyNotAshore, withPassenger } from '../../rules/units.ts';

export function whyNoNeedToRally(unit: Unit, rule: string): Refusal | null {
  const rides = unit.carrier ? no(rule, `${unit.name} rallies with its carrier.`) : null;
  return whyNotAshore(unit) ?? rides ?? (unit.dispersed ? null : no(rule, `${unit.name} is not dispersed.`));
}

export function rallied(position: Position, unit: Unit, rule: string): GameEvent[] {
  return withPassenger(position, unit)
    .filter(({ dispersed }) => dispersed)
    .map(({ id }) => ({ type: 'rallied', rule, unit: id }));
}

export function tryRally(position: Position, { unit, needs, rule }: ProcedureOf<'rally'>, die: Die): Outcome {
  const tried: GameEvent = { type: 'rally-tried', rule, die, unit, needs, rallied: die >= needs };
  return { events: [tried, ...(die >= needs ? rallied(position, unitOf(position, unit), rule) : [])] };
}
