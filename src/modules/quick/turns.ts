import type { Die } from '../../rules/dice.ts';
import type { GameEvent } from '../../rules/events.ts';
import type { OrderType } from '../../rules/orders.ts';
import type { Outcome, Ruling } from '../../rules/ruling.ts';
import type { Position, Unit } from '../../rules/state.ts';
import type { Side } from '../../scenario/vocabulary.ts';
import { leaderOf } from '../bag/activation.ts';
import { quickOf } from './battle.ts';

export function openInitiative(): Outcome {
  return { events: [{ type: 'phase-began', rule: '18.2', phase: 'quick.initiative' }] };
}

export function isInitiativeSettled(position: Position): boolean {
  return quickOf(position).first !== null;
}

/** 18.2: the Allies roll and then the Germans, and both again on a tie. */
export function rollInitiative(position: Position, _: unknown, die: Die): Outcome {
  const { alliedDie } = quickOf(position);
  const first = alliedDie === null || alliedDie === die ? null : alliedDie > die ? 'allied' : 'german';
  const side = alliedDie === null ? 'allied' : 'german';
  return { events: [{ type: 'initiative-rolled', rule: '18.2', die, side, first }] };
}

/** The Allies, if the referee has skipped the roll. */
export function firstSideOf(position: Position): Side {
  return quickOf(position).first ?? 'allied';
}

/** 18.4: nobody recovers by waiting. */
export function endOrders(_: Position, side: Side): Outcome {
  return { events: [{ type: 'player-turn-ended', rule: '18.3', side, recovered: [] }] };
}

export function withOrder(unit: Unit, { events, next }: Outcome): Outcome {
  const ordered: GameEvent[] = unit.duty === 'active' ? [] : [{ type: 'ordered', rule: '18.3', unit: unit.id }];
  return { events: [...ordered, ...events], next };
}

/** 18.3: whatever a unit first does takes one of the turn's orders. */
export function ordering<Type extends OrderType>(ruling: Ruling<Type>): Ruling<Type> {
  return {
    whyNot: ruling.whyNot,
    outcome: (position, order, under) => withOrder(leaderOf(position, order), ruling.outcome(position, order, under)),
  };
}
