import type { HexId } from '../hex/id.ts';
import { addedCounter } from '../rules/amendments.ts';
import type { EventOf, GameEvent } from '../rules/events.ts';
import { findUnit } from '../rules/lookup.ts';
import { type Position, type Unit, unitFrom } from '../rules/state.ts';
import { takeObjective } from '../rules/victory.ts';
import type { UnitType } from '../scenario/schema.ts';

/** A unit that the scenario does not list, before it has a place. */
export interface Newcomer {
  readonly unit: Unit;
  readonly added: EventOf<'unit-added'>;
}

/** 17.3 and 18.13: it is numbered after the others of its type. The type exists. */
export function newcomerOf(position: Position, unitType: string, rule: string): Newcomer {
  const { scenario, state } = position;
  const { name } = scenario.unitTypes.find(({ id }) => id === unitType) as UnitType;
  let number = state.units.filter(({ type }) => type.id === unitType).length + 1;
  while (findUnit(position, `${unitType}-${number}`)) number++;
  const added = {
    type: 'unit-added',
    rule,
    unit: `${unitType}-${number}`,
    name: `${name} ${number}`,
    unitType,
  } as const;
  return { added, unit: unitFrom(scenario, addedCounter(scenario, added)) };
}

export function arrival(position: Position, { unit, added }: Newcomer, hex: HexId): GameEvent[] {
  return [added, { type: 'arrived', rule: added.rule, unit: unit.id, hex }, ...takeObjective(position, unit, hex)];
}
