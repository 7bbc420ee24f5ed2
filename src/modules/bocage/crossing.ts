import { type Die, hitsIn } from '../../rules/dice.ts';
import type { GameEvent } from '../../rules/events.ts';
import { secretOf } from '../../rules/intelligence.ts';
import { unitOf } from '../../rules/lookup.ts';
import { goesOn, takeStep } from '../../rules/movement.ts';
import type { ProcedureOf } from '../../rules/procedures.ts';
import type { Outcome } from '../../rules/ruling.ts';
import type { Position, Unit } from '../../rules/state.ts';
import { isFoot } from '../../scenario/vocabulary.ts';

type Crossing = ProcedureOf<'crossing'>;

/** 14.5: this many 5s and 6s leave a unit stuck. */
export const HITS_TO_STICK = 2;

/** 14.5 */
export function diceToCross({ type }: Unit): number {
  return isFoot(type.kind) ? 2 : 4;
}

/** Only the referee can close the way while the dice are being rolled. */
export function isStillOpen(position: Position, { unit, hex }: Crossing): boolean {
  return goesOn(position, { kind: 'move', unit, path: [hex] });
}

export function testHedge(position: Position, crossing: Crossing, die: Die): Outcome {
  const { hex } = crossing;
  const unit = unitOf(position, crossing.unit);
  const dice = [...crossing.dice, die];
  const stuck = dice.length < diceToCross(unit) ? null : hitsIn(dice) >= HITS_TO_STICK;
  const secret = secretOf(position, unit.side);
  const tested: GameEvent = { type: 'hedge-tested', rule: '14.5', ...secret, die, dice, unit: unit.id, hex, stuck };
  if (stuck === null) return { events: [tested], next: [{ ...crossing, dice }] };
  if (stuck) return { events: [tested] };
  const { events, next } = takeStep(position, unit, hex, isFoot(unit.type.kind) ? {} : { bellyUp: true });
  return { events: [tested, ...events], next };
}
