import { reconOf } from '../../modules/recon/clock.ts';
import { isPatrol } from '../../modules/recon/rule-hooks.ts';
import { facesOf } from '../../rules/combat.ts';
import { DIE_FACES } from '../../rules/dice.ts';
import { opportunityAttack, opportunityFirers } from '../../rules/opportunity-fire.ts';
import type { Placed, Position } from '../../rules/state.ts';
import { type Advice, best } from '../advice.ts';
import { adviseAttack } from '../habits/pool.ts';
import { importanceOf, likelihoodOf } from './suspicion.ts';

/** On the scale of an errand's worth: a unit killed, what a patrol learns in a minute, a rally's delay, and a chip. */
const WORTH = { kill: 1, minute: 0.01, delay: 0.25, chip: 0.5 };

/** 15.6: the harm that a shot may do, less the chip that it gives away. A post that anyone would guess is no secret. */
function profitOf(position: Position, firer: Placed, mover: Placed): number {
  const { X, DD, D } = facesOf(position.scenario.resultsTable, opportunityAttack(position, [firer], mover));
  const kills = mover.dispersed ? X + DD : X;
  const [killed, pinned] = [kills / DIE_FACES.length, (X + DD + D - kills) / DIE_FACES.length];
  if (!isPatrol(mover)) return killed * WORTH.kill + pinned * WORTH.delay;
  const isFound = reconOf(position).post !== null;
  const secret = isFound ? 0 : (1 - likelihoodOf(position, firer.hex)) * importanceOf(position, firer.hex);
  const learnt = reconOf(position).minutes * WORTH.minute;
  return killed * (WORTH.kill + learnt) + pinned * WORTH.delay - (1 - killed) * secret * WORTH.chip;
}

/** A sentry that is `rash` fires at whatever it sees. */
export function sentryAdvice(position: Position, mover: Placed, rash: boolean): Advice {
  const firer = best(opportunityFirers(position, mover), (it) => profitOf(position, it, mover), rash ? undefined : 0);
  if (!firer) {
    return { order: { type: 'pass' }, reason: `A shot at ${mover.name} would give away more than it could gain.` };
  }
  const shot = { units: [firer], attack: opportunityAttack(position, [firer], mover) };
  return adviseAttack(position, shot, 'fire in the dark on', { type: 'fire', units: [firer.id], targets: [mover.id] });
}
