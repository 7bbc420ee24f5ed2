import { hexesBeside } from '../../hex/hexside.ts';
import type { HexId } from '../../hex/id.ts';
import { liveCharges } from '../../modules/bocage/charges.ts';
import { isPatrol } from '../../modules/recon/rule-hooks.ts';
import { routesOf } from '../../rules/reach.ts';
import { sees } from '../../rules/sight.ts';
import type { Position } from '../../rules/state.ts';
import { type Advice, advise, best, sum } from '../advice.ts';
import { type Journey, sitesFor, turnsSaved } from '../bocage/gaps.ts';
import { survey } from '../distance.ts';
import { placeName } from '../forces.ts';
import type { Errand } from './errand.ts';
import type { Walker } from './walker.ts';

/** The worth of each turn that a gap saves the morning's attack. */
const TURN_SAVED = 0.3;
/** An engineer keeps out of hexes that are this likely to be held, and moves to be seen by this many fewer Germans. */
const [TOO_LIKELY, SAFER] = [0.4, 0.3];

/** 15.10: the charges that would speed the attack, which is taken to go for every objective alike. */
export function chargesFor(position: Position, walker: Walker, suspicion: (hex: HexId) => number): Errand[] {
  const { units, objectives } = position.state;
  const { unit: engineer } = walker;
  const goingOf = survey(position, engineer.side);
  const goals = objectives.filter(({ holder }) => holder !== engineer.side);
  const journeys = units
    .filter((unit) => unit.side === engineer.side && unit.type.move > 0 && !unit.carrier && !isPatrol(unit))
    .filter((unit) => unit !== engineer && (unit.hex !== null || unit.enter !== null))
    .flatMap((unit) => goals.map(({ hex }): Journey => ({ unit, going: goingOf(unit), goal: hex })));
  return sitesFor(position, engineer, ({ id }) => id === engineer.hex || suspicion(id) < TOO_LIKELY).map((site) => ({
    walker,
    post: site.from.id,
    order: { type: 'lay', unit: engineer.id, hex: site.to.id },
    what: `lay a charge towards ${placeName(position, site.to.id)}, to blow at dawn`,
    worth: (TURN_SAVED * turnsSaved(position, journeys, site)) / Math.max(goals.length, 1),
    tries: 1,
  }));
}

/** The Germans have the first turn, so an engineer waits for it out of their sight, but within reach of its charges. */
export function lieUp(position: Position, { unit }: Walker, suspicion: (hex: HexId) => number): Advice | null {
  const { board } = position.scenario;
  const charges = liveCharges(position).filter((charge) => charge.unit === unit.id);
  if (!unit.hex || charges.length === 0) return null;
  const exposureOf = (hex: HexId): number =>
    sum(board.hexes, ({ id }) =>
      suspicion(id) > 0 && sees(board, id, hex) ? suspicion(id) / Math.max(board.distance(id, hex), 1) : 0,
    );
  const routes = routesOf(position, unit).filter(
    ({ hex, path }) =>
      path.every((step) => suspicion(step) < TOO_LIKELY) &&
      charges.every(({ hexside }) => hexesBeside(hexside).some((it) => board.distance(it, hex) <= unit.type.move)),
  );
  const route = best(routes, ({ hex }) => -exposureOf(hex), SAFER - exposureOf(unit.hex));
  return route
    ? advise(unit, `lie up in ${route.hex} until dawn`, { type: 'move', unit: unit.id, path: route.path })
    : null;
}
