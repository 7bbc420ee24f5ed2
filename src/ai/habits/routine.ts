import { moverIn } from '../../game/choices.ts';
import { decisionIn } from '../../game/legality.ts';
import type { Position } from '../../rules/state.ts';
import { enemyOf, type Phase, sideOf } from '../../scenario/vocabulary.ts';
import { type Advice, firstAdvice } from '../advice.ts';
import type { Chance } from '../chance.ts';
import { type Doctrines, outlookOf } from '../doctrine.ts';
import { freeSetupAdvice } from '../free-setup/advice.ts';
import { shellBlind, shellRegistered } from '../recon/registered.ts';
import {
  blow,
  bridge,
  carpet,
  clearByHand,
  clearMinesUnderfoot,
  cut,
  demolish,
  demolishSpare,
  flail,
  lay,
} from './breaching.ts';
import { assault, lineUpOverrun, overrun } from './close-combat.ts';
import { directFire, opportunityFire } from './fire.ts';
import { land, lose, stage } from './landing.ts';
import { move } from './movement.ts';
import { type Plan, planFor } from './plan.ts';
import { deploy } from './setup.ts';
import { cancelPlot, naval, plot } from './shelling.ts';
import { load, unload } from './transport.ts';

type Habit = (plan: Plan, chance: Chance) => Advice | null;

// The ships go first, because a target that they disperse is easier for the rest.
const FIRE = [naval, shellRegistered, demolish, directFire, plot, shellBlind, demolishSpare];
const MOVEMENT = [blow, cut, lay, flail, carpet, bridge, overrun, lineUpOverrun, unload, load, move];
const ASSAULT = [clearMinesUnderfoot, assault, clearByHand, cancelPlot];

/** The first habit with something to say gives the order. Each uses a unit up, so every phase comes to its end. */
const HABITS: Partial<Record<Phase, readonly Habit[]>> = {
  'german.setup': [deploy],
  'german.fire': FIRE,
  'german.movement': MOVEMENT,
  'german.assault': ASSAULT,
  'allied.fire': FIRE,
  'allied.landing': [land],
  'allied.movement': MOVEMENT,
  'allied.staging': [stage],
  'allied.assault': ASSAULT,
};

export const DONE: Advice = { order: { type: 'end' }, reason: 'Nothing more is worth doing in this phase.' };

export function followHabits(plan: Plan, chance: Chance): Advice {
  return firstAdvice(HABITS[plan.position.state.phase] ?? [], (habit) => habit(plan, chance)) ?? DONE;
}

export function adviceUnder(doctrines: Doctrines, position: Position, chance: Chance): Advice {
  const settingUp = freeSetupAdvice(position, chance);
  if (settingUp) return settingUp;
  const { phase } = position.state;
  const mover = moverIn(position);
  const side = mover ? enemyOf(mover.side) : sideOf(phase);
  const outlook = outlookOf(doctrines, position, side);
  if (mover) return opportunityFire(outlook, mover);
  if (decisionIn(position)?.kind === 'overstack') return lose(position) ?? DONE;
  return followHabits(planFor(outlook), chance);
}
