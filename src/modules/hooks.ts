import type { GameEvent } from '../rules/events.ts';
import { hasFog } from '../rules/intelligence.ts';
import type { Order } from '../rules/orders.ts';
import type { Procedure, ProcedureOf } from '../rules/procedures.ts';
import type { Refusal } from '../rules/refusal.ts';
import type { Outcome } from '../rules/ruling.ts';
import type { Position } from '../rules/state.ts';
import type { Scenario } from '../scenario/scenario.ts';
import type { Side } from '../scenario/vocabulary.ts';
import { FOG } from './fog/module.ts';

/** What has just happened, and how things stand after it. */
export interface Change {
  readonly position: Position;
  readonly pending: readonly Procedure[];
  readonly events: readonly GameEvent[];
}

/** The places at which an optional rule may alter the game. */
export interface Hooks {
  /** Orders are judged on what their side knows, which may differ from the truth. */
  readonly judgesOnKnowledge: boolean;
  /** Adds whatever follows from any change, whoever made it. */
  upkeep(before: Position, change: Change): Change;
  /** What happens in place of an order that was accepted, if the truth refuses it. */
  surprise(position: Position, order: Order, whyNot: () => Refusal | null): Outcome | null;
  /** What follows when a move cannot take its next step. */
  stopped(position: Position, move: ProcedureOf<'move'>): Outcome;
  /** Removes the module's secrets from a scenario, and from a position. */
  knownScenario(scenario: Scenario, viewer: Side | 'audience'): Scenario;
  known(position: Position, viewer: Side | 'audience'): Position;
}

const STANDARD: Hooks = {
  judgesOnKnowledge: false,
  upkeep: (_, change) => change,
  surprise: () => null,
  stopped: () => ({ events: [] }),
  knownScenario: (scenario) => scenario,
  known: (position) => position,
};

export function hooksOf(scenario: Scenario): Hooks {
  return hasFog(scenario) ? FOG : STANDARD;
}
