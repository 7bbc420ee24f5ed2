import { aimsFrom, plannedBeach } from '../../ai/drift.ts';
import { lineOfBoats } from '../../rules/boats.ts';
import { DIE_FACES, type Die } from '../../rules/dice.ts';
import type { Position } from '../../rules/state.ts';
import { SeededDice } from '../../table/dice.ts';
import { answerBy, type StandingOrder } from '../../table/standing-orders.ts';
import { rehearsalOf, type Stager } from '../../what-if/rehearsal.ts';
import type { Aims, Trial } from '../../what-if/trials.ts';
import { safestAim, stageTheWave } from '../orders/chores.ts';

/** All that decides how a thousand landings come out. */
export interface Plan {
  readonly position: Position;
  readonly aims: Aims;
  readonly isUnderFire: boolean;
  readonly seed: number;
}

export const GERMAN_FIRE: StandingOrder = { mode: 'fire-at', odds: '1-1' };

/** Stages as the panel's button does, and aims as the scenario suggests or else at the safest hex. */
export function openingPlan(known: Position, seed: number): Plan {
  const position = rehearsalOf(known, stageTheWave as Stager);
  const { scenario } = position;
  const aims = lineOfBoats(position).map((boat) => {
    const planned = aimsFrom(scenario.board, boat.hex).find((hex) => hex === plannedBeach(scenario, boat.id));
    return [boat.id, planned ?? safestAim(position, boat, boat.hex)];
  });
  return { position, aims: Object.fromEntries(aims), isUnderFire: false, seed };
}

export function trialOf({ position, aims, isUnderFire, seed }: Plan): Trial {
  const dice = new SeededDice(seed);
  let rolled = 0;
  return {
    position,
    aims,
    roll: () => dice.roll(rolled++, DIE_FACES.length) as Die,
    shoot: (now) => (isUnderFire && answerBy(GERMAN_FIRE, now)) || { type: 'pass' },
  };
}
