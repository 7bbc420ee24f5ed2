import { hasYetToAct } from '../../modules/bag/tokens.ts';
import type { Attack } from '../../rules/attack.ts';
import { closeAttack, type Storming, whyNotClose } from '../../rules/close-combat.ts';
import { facesOf } from '../../rules/combat.ts';
import { DIE_FACES } from '../../rules/dice.ts';
import { aimedFire, covers, whyNotFire } from '../../rules/direct-fire.ts';
import { isPlaced, placedOf } from '../../rules/lookup.ts';
import type { Order } from '../../rules/orders.ts';
import type { Placed, Position } from '../../rules/state.ts';
import { isObserver } from '../../rules/units.ts';
import { best, sum } from '../advice.ts';
import { isAssaulter, isOverrunner } from '../forces.ts';
import { harmOf, worthOf } from '../worth.ts';
import type { Situation } from './situation.ts';

/** An attack that one unit could make. */
export interface Blow {
  readonly order: Extract<Order, { type: 'fire' | Storming['type'] }>;
  readonly attack: Attack;
  readonly harm: number;
}

/** What the best of the friends that have yet to act would gain, if this attack dispersed its targets. */
function followUpTo({ position, units }: Situation, attack: Attack): number {
  const { resultsTable } = position.scenario;
  const targets = attack.targets.map((id) => placedOf(position, id));
  const { D, DD } = facesOf(resultsTable, attack);
  if (D + DD === 0 || targets.some(({ dispersed }) => dispersed)) return 0;
  const shaken = targets.map((unit) => ({ ...unit, dispersed: true }));
  const finishes = units
    .filter(isPlaced)
    .filter((unit) => hasYetToAct(unit) && unit.id !== attack.shares[0]?.unit && covers(position, unit, attack.hex))
    .map((unit) => facesOf(resultsTable, aimedFire(position, [unit], shaken)))
    .map((faces) => faces.X + faces.DD);
  return (
    ((D + DD) * Math.max(0, ...finishes) * sum(targets, (unit) => worthOf(position, unit))) / DIE_FACES.length ** 2
  );
}

/** What an attack on the enemy is worth. */
export function gainFrom(situation: Situation, attack: Attack): number {
  const { followUp } = situation.temper;
  return harmOf(situation, attack) + (followUp > 0 ? followUp * followUpTo(situation, attack) : 0);
}

function shotsBy(situation: Situation, unit: Placed): Blow[] {
  const { position, marks } = situation;
  const { board } = position.scenario;
  if (whyNotFire(unit)) return [];
  return marks
    .filter(({ first, isHidden }) => !isHidden || (isObserver(unit) && board.distance(unit.hex, first.hex) === 1))
    .filter(({ first }) => covers(position, unit, first.hex))
    .map(({ targets }) => {
      const attack = aimedFire(position, [unit], targets);
      const order = { type: 'fire' as const, units: [unit.id], targets: attack.targets };
      return { order, attack, harm: gainFrom(situation, attack) };
    });
}

function withUnitAs({ scenario, state }: Position, unit: Placed): Position {
  return { scenario, state: { ...state, units: state.units.map((it) => (it.id === unit.id ? unit : it)) } };
}

function stormsBy(situation: Situation, unit: Placed): Blow[] {
  const { position, enemies } = situation;
  const type = isAssaulter(unit) ? 'assault' : isOverrunner(unit) ? 'overrun' : null;
  const beside = enemies.filter(({ hex }) => type && position.scenario.board.distance(unit.hex, hex) === 1);
  if (!type || beside.length === 0) return [];
  const there = withUnitAs(position, unit);
  return beside
    .map(({ hex }): Storming => ({ type, units: [unit.id], hex }))
    .filter((order) => !whyNotClose(there, order))
    .map((order) => {
      const attack = closeAttack(there, order);
      return { order, attack, harm: gainFrom(situation, attack) };
    });
}

/** The best attack of a unit, which may only be imagined where it is. */
export function bestBlow(situation: Situation, unit: Placed): Blow | undefined {
  return best([...shotsBy(situation, unit), ...stormsBy(situation, unit)], ({ harm }) => harm, 0);
}
