import { moverIn } from '../../game/choices.ts';
import type { Advice } from '../advice.ts';
import type { Chance } from '../chance.ts';
import type { Outlook } from '../doctrine.ts';
import { unitsOf } from '../forces.ts';
import { type Plan, planFor } from '../habits/plan.ts';
import { followHabits } from '../habits/routine.ts';
import type { Player } from '../player.ts';
import { type Breach, breachFor, breachingPlan, markInPassing, workAtBreach } from './breach.ts';
import { bestShelling } from './calls.ts';
import { withDetached } from './detached.ts';
import { flareAdvice } from './flares.ts';
import { errandsIn, keepersOf } from './holding.ts';
import { smokeAdvice } from './smoke.ts';

/** While the way is barred, every level works to the one plan. */
function atTheBreach(plan: Plan, breach: Breach, chance: Chance): Advice {
  const leaders = plan.units.filter((unit) => plan.goals.get(unit)?.task === 'breach');
  const others = plan.units.filter((unit) => !leaders.includes(unit));
  return workAtBreach(plan, breach, leaders) ?? followHabits({ ...plan, units: others }, chance);
}

function inTheOpen(outlook: Outlook, chance: Chance, usual: Player): Advice {
  const { position } = outlook;
  const { phase } = position.state;
  if (phase === 'allied.assault') return markInPassing(planFor(outlook)) ?? usual(position, chance);
  const keepers = keepersOf(position, unitsOf(position, 'allied'));
  const errands = errandsIn(outlook, keepers);
  if (errands[0] && phase === 'allied.movement') return errands[0].advice;
  return usual(withDetached(position, { busy: errands.map(({ unit }) => unit), posted: keepers }), chance);
}

/** Flares come first, to find targets for the guns; and smoke last, as it blinds both sides. */
export function companyAdvice(outlook: Outlook, chance: Chance, usual: Player): Advice {
  const { position } = outlook;
  const breach = breachFor(position);
  if (moverIn(position)) return usual(withDetached(position, { busy: breach && [breach.pioneer] }), chance);
  const isFiring = position.state.phase === 'allied.fire';
  const support = isFiring && (flareAdvice(outlook) ?? bestShelling(outlook)?.advice);
  if (support) return support;
  const plan = breach && breachingPlan(outlook, breach);
  const advice = breach && plan ? atTheBreach(plan, breach, chance) : inTheOpen(outlook, chance, usual);
  return (isFiring && advice.order.type === 'end' && smokeAdvice(plan ?? planFor(outlook))) || advice;
}
