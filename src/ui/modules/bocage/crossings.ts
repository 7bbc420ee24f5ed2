import { diceToCross, HITS_TO_STICK } from '../../../modules/bocage/crossing.ts';
import { testOfStep, traceOfStep } from '../../../modules/bocage/hedges.ts';
import { DIE_FACES, type Die, hitsIn } from '../../../rules/dice.ts';
import { unitOf } from '../../../rules/lookup.ts';
import type { OrderOf } from '../../../rules/orders.ts';
import type { Position } from '../../../rules/state.ts';
import type { Hex } from '../../../scenario/board.ts';
import { between, counted, percent } from '../../../words/terms.ts';
import type { Offer } from '../../orders/offers.ts';
import type { Remark } from '../../orders/preview.ts';

/** 14.5: the chance of getting over one hedge, with these dice rolled and so many still to come. */
function chanceOver(toCome: number, rolled: readonly Die[] = []): number {
  if (hitsIn(rolled) >= HITS_TO_STICK) return 0;
  if (toCome === 0) return 1;
  return DIE_FACES.reduce((sum, die) => sum + chanceOver(toCome - 1, [...rolled, die]), 0) / DIE_FACES.length;
}

function stepsOf(position: Position, { unit, path }: OrderOf<'move'>): [from: Hex, to: Hex][] {
  const { board } = position.scenario;
  const hexes = [unitOf(position, unit).hex ?? [], path].flat().map((id) => board.hex(id));
  return hexes.slice(1).map((to, index) => [hexes[index] as Hex, to]);
}

function testsOn(position: Position, order: OrderOf<'move'>): number {
  const unit = unitOf(position, order.unit);
  return stepsOf(position, order).filter((step) => testOfStep(position, unit, ...step)).length;
}

/** A hex that takes a test to reach has a query after its cost. */
export function marksTests(position: Position, offer: Offer): Offer {
  const tests = offer.order.type === 'move' ? testsOn(position, offer.order) : 0;
  return tests > 0
    ? { ...offer, tag: `${offer.tag}?`, label: `${offer.label}, over ${counted(tests, 'hedge')}` }
    : offer;
}

export function remarksOnMove(position: Position, order: OrderOf<'move'>): Remark[] {
  const unit = unitOf(position, order.unit);
  const tests = testsOn(position, order);
  const stuck = (): string => percent(1 - chanceOver(diceToCross(unit)) ** tests);
  const traces = stepsOf(position, order)
    .flatMap((step) => traceOfStep(position, unit, ...step))
    .filter((event) => event.type === 'hexside-changed');
  return [
    ...(tests > 0
      ? [{ text: `${stuck()} to stick at ${tests > 1 ? 'one of the hedges' : 'the hedge'}.`, isWarning: true }]
      : []),
    ...traces.map(({ hexside, cause }) => ({
      text: `It ${cause === 'tank' ? 'breaks a gap' : 'flattens the wire'} ${between(hexside)}.`,
    })),
  ];
}
