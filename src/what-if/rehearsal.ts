import { apply } from '../rules/apply.ts';
import { lineOfBoats } from '../rules/boats.ts';
import type { Order } from '../rules/orders.ts';
import { nextWave, stageAsAssigned } from '../rules/staging.ts';
import { type Position, startingPosition } from '../rules/state.ts';
import { FRESH_PHASE } from '../rules/state-parts.ts';
import { endPlayerTurn } from '../rules/turns.ts';
import { comesBySea } from '../scenario/free-setup.ts';
import type { Scenario } from '../scenario/scenario.ts';
import type { Phase } from '../scenario/vocabulary.ts';
import { step } from '../sequence/step.ts';

/** The turns on which a scenario's waves land. */
export function waveTurns({ counters }: Scenario): number[] {
  return [...new Set(counters.filter(comesBySea).flatMap(({ turn }) => turn ?? []))].sort((a, b) => a - b);
}

/** The scenario's opening defences, and a clear beach for the wave of that turn. */
export function beforeWave(scenario: Scenario, turn: number): Position {
  const { state } = startingPosition(scenario);
  return { scenario, state: { ...state, turn: turn - 1 } };
}

/** Takes what a viewer knows for the whole truth, with every unit under one command, and player turns in place of any bag. */
function takenAsTrue({ scenario, state: { fog: _, bag: _bag, ...state } }: Position, phase: Phase): Position {
  const units = state.units.map(({ ledBy: __, activation: _stage, ...unit }) => unit);
  return {
    scenario: { ...scenario, modules: { bocage: scenario.modules.bocage } },
    state: { ...state, units, phase, pending: [], thisPhase: FRESH_PHASE },
  };
}

function staged(position: Position, stagerOf: Stager): Position {
  const opening = apply(position, stageAsAssigned(position).events);
  return stagerOf(opening).reduce((now, orderIn) => {
    const order = orderIn(now);
    return order ? step(now, order).position : now;
  }, opening);
}

/** Gives a way to stage each boat that is not yet offshore. */
export type Stager = (position: Position) => readonly ((position: Position) => Order | null)[];

/** The position as its next landing phase would open, if nobody moved or fired until then. */
export function rehearsalOf(known: Position, stagerOf: Stager): Position {
  const next = nextWave(known);
  const isAfloat = lineOfBoats(known).some((boat) => !next.includes(boat));
  const afloat = isAfloat ? known : staged(takenAsTrue(known, 'allied.staging'), stagerOf);
  const landing = takenAsTrue(afloat, 'allied.landing');
  const landsThisTurn = isAfloat && (known.state.bag || known.state.phase.startsWith('allied'));
  return landsThisTurn ? landing : apply(landing, endPlayerTurn(landing, 'german').events);
}
