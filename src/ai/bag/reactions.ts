import { attackOnCover, whoWouldTakeCover } from '../../modules/bag/cover.ts';
import { COMMAND_RANGE } from '../../modules/bag/rally.ts';
import { ralliesLeft } from '../../modules/bag/record.ts';
import type { Attack } from '../../rules/attack.ts';
import { idsOf, isPlaced } from '../../rules/lookup.ts';
import { opportunityAttack, opportunityFirers } from '../../rules/opportunity-fire.ts';
import type { Placed, Unit } from '../../rules/state.ts';
import { has } from '../../rules/units.ts';
import { type Advice, advise, sum } from '../advice.ts';
import { adviseAttack, poolOf, THRIFT } from '../habits/pool.ts';
import { remembered } from '../veteran/remembered.ts';
import { harmOf } from '../worth.ts';
import { restOf } from './rallies.ts';
import type { Situation } from './situation.ts';
import { bestUse } from './uses.ts';

/** Any activation is worth this much, since the position may change before its token comes. */
const IN_HAND = 0.1;
/** The share of its price that taking cover keeps when a commander could get the unit up again. */
const WITH_A_COMMANDER = 0.4;
/** 16.5: a hit also ends the mover's activation, which adds this share of its worth to a dispersal. */
const STOPPED = 0.15;

function activationOf(situation: Situation, unit: Unit): number {
  return IN_HAND + Math.max((bestUse(situation, unit)?.value ?? 0) - restOf(situation, unit), 0);
}

/** 16.11: the shot is the firers' activation. */
export function passingShot(situation: Situation, mover: Placed): Advice {
  const { position, doctrine, temper } = situation;
  const pool = poolOf(
    { ...situation, doctrine: { ...doctrine, dispersalForAMove: temper.dispersal + STOPPED } },
    opportunityFirers(position, mover),
    (firers) => opportunityAttack(position, firers, mover),
    remembered((unit) => THRIFT + temper.priceOfShot * activationOf(situation, unit) + restOf(situation, unit)),
  );
  if (!pool) return { order: { type: 'pass' }, reason: `A shot at ${mover.name} is not worth an activation.` };
  const order = { type: 'fire' as const, units: idsOf(pool.units), targets: pool.attack.targets };
  return adviseAttack(position, pool, 'take the passing shot at', order);
}

function isInCommand({ position, units }: Situation, { hex }: Attack): boolean {
  return units
    .filter(isPlaced)
    .filter((unit) => has(unit, 'commander') && ralliesLeft(unit) > 0)
    .some((commander) => position.scenario.board.distance(commander.hex, hex) <= COMMAND_RANGE);
}

/** 16.7 */
export function underFire(situation: Situation, attack: Attack): Advice {
  const { position, temper } = situation;
  const units = whoWouldTakeCover(position, attack);
  const saved = harmOf(situation, attack) - harmOf(situation, attackOnCover(attack));
  const share = temper.priceOfCover * (isInCommand(situation, attack) ? WITH_A_COMMANDER : 1);
  const who = { name: units.map(({ name }) => name).join(' and ') };
  return saved > share * sum(units, (unit) => activationOf(situation, unit))
    ? advise(who, 'take cover, which saves more than the activation is worth', { type: 'cover' })
    : advise(who, 'stand fast, and keep the activation', { type: 'pass' });
}
