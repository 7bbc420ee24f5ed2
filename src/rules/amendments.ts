import type { Counter, Scenario } from '../scenario/scenario.ts';
import type { UnitType } from '../scenario/schema.ts';
import type { EventOf } from './events.ts';

/** 3.10: what the referee has changed in the scenario itself. */
export interface Amendments {
  readonly turns?: number;
  readonly counters?: readonly Counter[];
}

/** The scenario with these amendments and no others. Its document stays as written. */
export function amended(scenario: Scenario, { turns, counters = [] }: Amendments = {}): Scenario {
  const { document } = scenario;
  const written = document.units.length;
  const last = turns ?? document.turns;
  if (last === scenario.turns && counters.length === 0 && scenario.counters.length === written) return scenario;
  return { ...scenario, turns: last, counters: [...scenario.counters.slice(0, written), ...counters] };
}

/** It has no turn and no way on, so only the referee can put it on the map. */
export function addedCounter({ unitTypes }: Scenario, { unit: id, name, unitType }: EventOf<'unit-added'>): Counter {
  const type = unitTypes.find((it) => it.id === unitType) as UnitType;
  const nowhere = { formation: null, hex: null, dispersed: false, carrier: null, turn: null, enter: [] };
  return { id, name, side: type.side, type, ...nowhere };
}
