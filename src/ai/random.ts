import { barrages, choicesOf, liftings, navalTargets, placing, sitesFor, UNIT_ORDER_TYPES } from '../game/choices.ts';
import { decisionIn, isDue, whyNot } from '../game/legality.ts';
import { navalPointsLeft } from '../rules/naval.ts';
import type { Order } from '../rules/orders.ts';
import type { Position, Unit } from '../rules/state.ts';
import { worksInHand } from '../rules/works.ts';
import type { Modules } from '../scenario/module-schema.ts';
import type { Chance } from './chance.ts';

/** One time in this many it ends a phase that still has orders to give. */
const PATIENCE = 20;
/** One time in this many it lifts a work instead of placing one. */
const SECOND_THOUGHTS = 5;
/** Without their module these are left out of the shuffle, which they would change for every seed. */
const NEEDS: Partial<Record<Order['type'], keyof Modules>> = {
  lay: 'bocage',
  cut: 'bocage',
  blow: 'bocage',
  breach: 'contacts',
  mark: 'contacts',
};

function someOf(position: Position, order: Order, chance: Chance): Order {
  if (!('units' in order)) return order;
  const fewer = { ...order, units: chance.shuffled(order.units).slice(0, chance.between(1, order.units.length)) };
  return whyNot(position, fewer) ? order : fewer;
}

function anyUnitOrder(position: Position, chance: Chance): Order | undefined {
  const seat = decisionIn(position)?.seat;
  const isInPlay = (module?: keyof Modules): boolean => !module || module in position.scenario.modules;
  const types = UNIT_ORDER_TYPES.filter((type) => isDue(position, type) && isInPlay(NEEDS[type]));
  const units = chance.shuffled(position.state.units.filter(({ side }) => side === seat));
  const isPlacing = isDue(position, 'stage') || isDue(position, 'withdraw');
  const placed = ({ hex, berth }: Unit): number => Number(hex !== null || berth !== null);
  // Units not yet placed come first, or placing could go round and round. Now and then one makes way for another.
  const inTurn = isPlacing && (isDue(position, 'stage') || chance.between(1, PATIENCE) > 1);
  for (const unit of inTurn ? units.toSorted((a, b) => placed(a) - placed(b)) : units) {
    for (const type of chance.shuffled(types)) {
      const order = chance.pick([...choicesOf(position, unit, [type])]);
      if (order) return someOf(position, order, chance);
    }
  }
  return undefined;
}

function anyNavalOrder(position: Position, chance: Chance): Order | undefined {
  const hex = chance.pick(navalTargets(position));
  return hex ? { type: 'naval', hex, points: chance.between(1, navalPointsLeft(position)) } : undefined;
}

function anyWorksOrder(position: Position, chance: Chance): Order {
  const lifting = chance.pick(liftings(position));
  if (lifting && chance.between(1, SECOND_THOUGHTS) === 1) return lifting;
  const work = chance.pick(worksInHand(position));
  const site = work && chance.pick(sitesFor(position, work));
  return work && site ? placing(work, site) : { type: 'end' };
}

/** Any legal order. Every kind of order has a chance, so this also exercises the rules. */
export function randomOrder(position: Position, chance: Chance): Order {
  if (isDue(position, 'place')) return anyWorksOrder(position, chance);
  if (isDue(position, 'cover')) return { type: chance.between(1, 2) === 1 ? 'cover' : 'pass' };
  const decline: Order = { type: isDue(position, 'pass') ? 'pass' : 'end' };
  const odds = decline.type === 'pass' ? 2 : PATIENCE;
  if (!whyNot(position, decline) && chance.between(1, odds) === 1) return decline;
  const naval =
    chance.between(1, 3) === 1 ? (chance.pick(barrages(position)) ?? anyNavalOrder(position, chance)) : undefined;
  return naval ?? anyUnitOrder(position, chance) ?? decline;
}
