import { targetsWith } from '../../rules/direct-fire.ts';
import { isConcealed } from '../../rules/spotting.ts';
import type { Placed, Position } from '../../rules/state.ts';
import { enemyOf, type Side } from '../../scenario/vocabulary.ts';
import type { Advice } from '../advice.ts';
import { isDefender, REGULAR } from '../doctrine.ts';
import { unitsOf } from '../forces.ts';
import { type Plan, planFor } from '../habits/plan.ts';
import type { Temper } from './temper.ts';

/** The smallest target of direct fire: one unit, or a whole town or fort. */
export interface Mark {
  readonly targets: readonly Placed[];
  readonly first: Placed;
  readonly isHidden: boolean;
}

/** The habits' plan, with what the bag's mind adds to it for one decision. */
export interface Situation extends Plan {
  readonly temper: Temper;
  /** Afloat or ashore. */
  readonly enemies: readonly Placed[];
  readonly marks: readonly Mark[];
  /** After this one. */
  readonly roundsLeft: number;
}

/** One way to spend a token, and what it gains on the scale of `worthOf`. */
export interface Use {
  readonly value: number;
  readonly advice: Advice;
}

export function situationOf(position: Position, side: Side, temper: Temper): Situation {
  const doctrine = {
    ...REGULAR[isDefender(position, side) ? 'defender' : 'attacker'],
    dispersalForATurn: temper.dispersal,
    dispersalForAMove: temper.dispersal,
    menace: temper.menace,
    worthOfAPoint: temper.ground,
  };
  const enemies = unitsOf(position, enemyOf(side));
  const marks = enemies
    .map((first) => ({ first, targets: targetsWith(position, [first]), isHidden: isConcealed(position, first) }))
    .filter(({ first, targets }) => targets[0] === first);
  const roundsLeft = position.scenario.turns - position.state.turn;
  return { ...planFor({ position, side, doctrine }), temper, enemies, marks, roundsLeft };
}
