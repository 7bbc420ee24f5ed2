import { remembered } from '../../../ai/veteran/remembered.ts';
import type { HexId } from '../../../hex/id.ts';
import { diceToCross, HITS_TO_STICK } from '../../../modules/bocage/crossing.ts';
import { testOfStep, traceOfStep, whyNotStorm } from '../../../modules/bocage/hedges.ts';
import { DIE_FACES, type Die, hitsIn } from '../../../rules/dice.ts';
import { stackIn, unitOf } from '../../../rules/lookup.ts';
import type { OrderOf } from '../../../rules/orders.ts';
import { searchRoutes } from '../../../rules/reach.ts';
import type { Refusal } from '../../../rules/refusal.ts';
import type { Position, Unit } from '../../../rules/state.ts';
import type { Hex } from '../../../scenario/board.ts';
import type { UnitId } from '../../../scenario/scenario.ts';
import { isFoot } from '../../../scenario/vocabulary.ts';
import { between, counted, percent } from '../../../words/terms.ts';
import { moveOffer, type Offer } from '../../orders/offers.ts';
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

/** Each move takes the way with the fewest tests that its unit can afford, and has a question mark if it takes any. */
export function withSurestWays(position: Position, offers: readonly Offer[]): Offer[] {
  const routesOf = remembered((id: UnitId) =>
    remembered((mostTests: number) => [...searchRoutes(position, unitOf(position, id), mostTests)]),
  );
  return offers.map((offer) => {
    const { hex, order: usual } = offer;
    if (usual.type !== 'move') return offer;
    const tests = testsOn(position, usual);
    for (let fewer = 0; fewer < tests && 'order' in offer.action; fewer++) {
      const route = routesOf(usual.unit)(fewer).find((it) => it.hex === hex);
      if (route) return marked(moveOffer(usual.unit, route), fewer);
    }
    return marked(offer, tests);
  });
}

function marked(offer: Offer, tests: number): Offer {
  if (tests === 0) return offer;
  return { ...offer, tag: `${offer.tag}?`, label: `${offer.label}, over ${counted(tests, 'hedge')}` };
}

/** 14.6 and 14.7: why a unit could not assault the enemies next to a hex. */
function barredFrom(position: Position, unit: Unit, hex: HexId): Refusal[] {
  if (!isFoot(unit.type.kind)) return [];
  const isHeld = (it: HexId): boolean => stackIn(position, it).some(({ side }) => side !== unit.side);
  return position.scenario.board
    .hex(hex)
    .neighbours.filter(isHeld)
    .flatMap((it) => whyNotStorm(position, { ...unit, hex, status: 'ashore' }, it, 'assault') ?? []);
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
    ...barredFrom(position, unit, order.path.at(-1) as HexId).map(({ message }) => ({
      text: message,
      isWarning: true,
    })),
    ...traces.map(({ hexside, cause }) => ({
      text: `It ${cause === 'tank' ? 'breaks a gap' : 'flattens the wire'} ${between(hexside)}.`,
    })),
  ];
}
