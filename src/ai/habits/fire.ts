import { aimedFire, covers, targetsWith, whyNotFire, whyNotJoinFire, whyNotTarget } from '../../rules/direct-fire.ts';
import { idsOf, isPlaced } from '../../rules/lookup.ts';
import { opportunityAttack, opportunityFirers } from '../../rules/opportunity-fire.ts';
import type { Placed, Position } from '../../rules/state.ts';
import { enemyOf } from '../../scenario/vocabulary.ts';
import type { Advice } from '../advice.ts';
import { priceOfRound } from '../contacts/ammunition.ts';
import type { Outlook } from '../doctrine.ts';
import { isFunny, unitsOf } from '../forces.ts';
import type { Plan } from './plan.ts';
import { adviseAttack, bestPool, type Pool, poolOf } from './pool.ts';
import { pricesFor } from './price.ts';

/** 10.4: the price of a Funny's next turn, on the scale of `worthOf`. */
const FUNNYS_TURN = 1;

function fireAdvice(position: Position, pool: Pool, verb: string): Advice {
  return adviseAttack(position, pool, verb, { type: 'fire', units: idsOf(pool.units), targets: pool.attack.targets });
}

/** The one attack that pays best. Targets are single units, or a whole town or fort. */
export function directFire(plan: Plan): Advice | null {
  const { position, side } = plan;
  const ready = plan.units.filter(isPlaced).filter((unit) => !whyNotFire(unit));
  const priceOf = pricesFor(plan);
  const pools = unitsOf(position, enemyOf(side)).map((enemy) => {
    const targets = targetsWith(position, [enemy]);
    if (targets[0] !== enemy || whyNotTarget(position, targets)) return null;
    const able = ready
      .filter((unit) => covers(position, unit, enemy.hex))
      .filter((unit) => !whyNotJoinFire(position, unit, targets));
    return poolOf(plan, able, (firers) => aimedFire(position, firers, targets), priceOf);
  });
  const pool = bestPool(pools);
  return pool && fireAdvice(position, pool, 'fire on');
}

export function opportunityFire(outlook: Outlook, mover: Placed): Advice {
  const { position, doctrine } = outlook;
  const pool = poolOf(
    outlook,
    opportunityFirers(position, mover),
    (firers) => opportunityAttack(position, firers, mover),
    (firer) => (isFunny(firer) ? FUNNYS_TURN : doctrine.lostTurn) + priceOfRound(position, firer),
  );
  return pool
    ? fireAdvice(position, pool, 'take the passing shot at')
    : { order: { type: 'pass' }, reason: `A shot at ${mover.name} is not worth the turn that it would cost.` };
}
