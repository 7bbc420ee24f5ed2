import type { GameEvent } from '../rules/events.ts';
import { derived } from '../rules/indexes.ts';
import type { Order } from '../rules/orders.ts';
import type { Procedure, ProcedureOf } from '../rules/procedures.ts';
import type { Refusal } from '../rules/refusal.ts';
import type { Outcome } from '../rules/ruling.ts';
import type { Position } from '../rules/state.ts';
import type { Modules } from '../scenario/module-schema.ts';
import type { Scenario } from '../scenario/scenario.ts';
import type { Side } from '../scenario/vocabulary.ts';
import { offerCover } from './bag/cover.ts';
import { withKnownBag } from './bag/known-bag.ts';
import { withKnownBocage } from './bocage/known-bocage.ts';
import { CONTACTS } from './contacts/module.ts';
import { FOG } from './fog/module.ts';
import { QUICK } from './quick/module.ts';
import { RECON } from './recon/module.ts';

/** What has just happened, and how things stand after it. */
export interface Change {
  readonly position: Position;
  readonly pending: readonly Procedure[];
  readonly events: readonly GameEvent[];
}

/** The places at which an optional rule may alter the course of a game. Those within the rules are `RuleHooks`. */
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

const BOCAGE: Partial<Hooks> = { known: withKnownBocage };
const BAG: Partial<Hooks> = { upkeep: offerCover, known: withKnownBag };

/** Fog of war comes last, so that it marks who saw what the others add, and hides what they leave. */
const composed = derived(({ bocage, recon, bag, contacts, quick, fog }: Modules): Hooks => {
  const parts = [bocage && BOCAGE, recon && RECON, bag && BAG, contacts && CONTACTS, quick && QUICK, fog && FOG].filter(
    (it) => it !== undefined,
  );
  return {
    judgesOnKnowledge: false,
    surprise: () => null,
    stopped: () => ({ events: [] }),
    knownScenario: (scenario) => scenario,
    ...(fog && FOG),
    upkeep: (before, change) => parts.reduce((sofar, part) => part.upkeep?.(before, sofar) ?? sofar, change),
    known: (position, viewer) => parts.reduce((sofar, part) => part.known?.(sofar, viewer) ?? sofar, position),
  };
});

export function hooksOf({ modules }: Scenario): Hooks {
  return composed(modules);
}
