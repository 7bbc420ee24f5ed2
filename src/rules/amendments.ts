import type { Ground } from '../scenario/board.ts';
import type { Counter, Scenario } from '../scenario/scenario.ts';
import type { UnitType } from '../scenario/schema.ts';
import type { EventOf } from './events.ts';

/** What has changed in the scenario itself: by the referee (3.10), or on the ground. */
export interface Amendments {
  readonly turns?: number;
  readonly counters?: readonly Counter[];
  readonly ground?: Ground;
}

/** The scenario with these amendments and no others. Its document stays as written. */
export function amended(scenario: Scenario, { turns, counters = [], ground }: Amendments = {}): Scenario {
  const { document } = scenario;
  const written = document.units.length;
  const last = turns ?? document.turns;
  const board = scenario.board.under(ground);
  const hasSameCounters = counters.length === 0 && scenario.counters.length === written;
  if (last === scenario.turns && hasSameCounters && board === scenario.board) return scenario;
  const all = hasSameCounters ? scenario.counters : [...scenario.counters.slice(0, written), ...counters];
  return { ...scenario, turns: last, counters: all, board };
}

/** It has no turn and no way on, so only the referee can put it on the map. */
export function addedCounter({ unitTypes }: Scenario, { unit: id, name, unitType }: EventOf<'unit-added'>): Counter {
  const type = unitTypes.find((it) => it.id === unitType) as UnitType;
  const nowhere = { formation: null, hex: null, dispersed: false, carrier: null, turn: null, enter: [] };
  return { id, name, side: type.side, type, ...nowhere };
}
