import type { GameEvent } from '../../rules/events.ts';
import { secretOf } from '../../rules/intelligence.ts';
import { idsOf, unitOf } from '../../rules/lookup.ts';
import { mineAttacks } from '../../rules/obstacles.ts';
import type { Outcome } from '../../rules/ruling.ts';
import type { Position, Unit } from '../../rules/state.ts';
import type { Battery } from '../../scenario/module-schema.ts';
import type { Side } from '../../scenario/vocabulary.ts';
import { bagOf, batteriesIn } from './tokens.ts';

/** 16.10: a battery gains a round at the end of every so many. */
const RESUPPLY: Record<Battery['kind'], number> = { mortars: 2, artillery: 3 };

const IN_TURN: readonly Side[] = ['german', 'allied'];

export function openDraw(): Outcome {
  return { events: [{ type: 'phase-began', rule: '16.2', phase: 'bag.draw' }] };
}

/** 16.11: the mines of both sides come before any plot, whose shells could take a mine's victim away. */
export function openRound(position: Position): Outcome {
  const mines = IN_TURN.flatMap((side) => mineAttacks(position, side));
  return { ...openDraw(), next: [...mines, ...IN_TURN.map((side) => ({ kind: 'plots', side }) as const)] };
}

/** 16.3: a token that nothing has used is skipped. */
export function endActivation(position: Position, side: Side): Outcome {
  const skipped: GameEvent = { type: 'token-skipped', rule: '16.3', ...secretOf(position, side), side };
  return { events: [...(bagOf(position).acting ? [] : [skipped]), { type: 'activation-ended', rule: '16.3', side }] };
}

/** 16.5: it recovers as the round ends, unless it acts or is hit. A passenger does as its carrier does. */
export function isResting(position: Position, unit: Unit): boolean {
  const { activation } = unit.carrier ? unitOf(position, unit.carrier) : unit;
  return unit.dispersed && !activation?.hasActed && !activation?.isHit;
}

/** 16.5 and 16.10 */
export function endRound(position: Position): Outcome {
  const { units, turn } = position.state;
  const rests = IN_TURN.map((side): GameEvent => {
    const recovered = idsOf(units.filter((unit) => unit.side === side && isResting(position, unit)));
    return { type: 'player-turn-ended', rule: '16.5', side, recovered };
  });
  const supplies = batteriesIn(position)
    .filter(({ kind }) => turn % RESUPPLY[kind] === 0 && turn < position.scenario.turns)
    .map(({ id, rounds }): GameEvent => ({ type: 'resupplied', rule: '16.10', battery: id, rounds: rounds + 1 }));
  return { events: [...rests, ...supplies] };
}
