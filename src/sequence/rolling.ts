import { modifierOf } from '../rules/attack.ts';
import { DIE_FACES, type RollPurpose } from '../rules/dice.ts';
import type { OrderOf } from '../rules/orders.ts';
import type { Procedure, ProcedureOf } from '../rules/procedures.ts';
import { no, type Refusal } from '../rules/refusal.ts';
import type { Position } from '../rules/state.ts';
import type { Column } from '../scenario/vocabulary.ts';
import type { Decision } from './decision.ts';
import type { Asking, StateConfig, Transition } from './parts.ts';

function rollFor(purpose: RollPurpose, sides: number, under: Procedure): Decision {
  if (purpose !== 'combat') return { seat: 'dice', kind: 'roll', sides, purpose };
  const { attack } = under as ProcedureOf<'attack'>;
  const { strength, defence, column } = attack;
  const odds = { attack: strength, defence, column: column as Column, modifier: modifierOf(attack) };
  return { seat: 'dice', kind: 'roll', sides, purpose, odds };
}

/** A state that waits for a die with as many sides as the position says. */
export function rollingWith<Under extends Procedure>(
  sidesIn: (position: Position, under: Under) => number,
  purpose: RollPurpose,
  roll: Transition[],
): StateConfig {
  const whyNot = (position: Position, { value }: OrderOf<'roll'>, under: Under): Refusal | null => {
    const sides = sidesIn(position, under);
    return value > sides ? no('3.4', `This die shows a whole number from 1 to ${sides}.`) : null;
  };
  const meta: Asking<Under> = {
    decision: (position, under) => rollFor(purpose, sidesIn(position, under), under),
    orders: { roll: { whyNot } },
  };
  return { meta, on: { roll } };
}

export function rolling(purpose: RollPurpose, ...roll: Transition[]): StateConfig {
  return rollingWith(() => DIE_FACES.length, purpose, roll);
}
