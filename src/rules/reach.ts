import type { HexId } from '../hex/id.ts';
import { testOfStep } from '../modules/rule-hooks.ts';
import { groundBarrier, minesStop, stackBarrier, stepCost } from './ground.ts';
import { mayAlwaysStep, pointsLeft, whyNotSetOff } from './movement.ts';
import type { Position, Unit } from './state.ts';

export interface Route {
  readonly hex: HexId;
  readonly cost: number;
  /** Without the starting hex. */
  readonly path: HexId[];
}

/** The cheapest way to every hex that a unit could move to, were it the time to move. Cheapest first. */
export function routesOf(position: Position, unit: Unit): Route[] {
  return [...searchRoutes(position, unit)];
}

/** The same, found only as they are asked for; and only those with no more than so many tests on the way (14.5). */
export function* searchRoutes(position: Position, unit: Unit, mostTests = Number.POSITIVE_INFINITY): Generator<Route> {
  if (whyNotSetOff(position, unit)) return;
  const { board } = position.scenario;
  const points = pointsLeft(unit);
  const best = new Map<HexId, Route>();
  // Every cost is a whole number of half points, so a list per half point orders the search.
  const byCost: Route[][] = [];
  // Of two ways that cost the same, the one with fewer tests on it is better.
  const tests = new Map<HexId | null, number>();

  const setOutFrom = (start: HexId | null, spent: number, path: HexId[]): void => {
    const from = start ? board.hex(start) : null;
    for (const hex of from?.neighbours ?? unit.enter ?? []) {
      const to = board.hex(hex);
      const cost = spent + stepCost(position, unit.type.kind, from, to);
      const affordable = cost <= points || (path.length === 0 && mayAlwaysStep(unit));
      const known = best.get(hex)?.cost ?? Number.POSITIVE_INFINITY;
      if (!affordable || hex === unit.hex || cost > known || (cost === known && !tests.has(hex))) continue;
      const tested = (tests.get(start) ?? 0) + Number(testOfStep(position, unit, from, to) !== null);
      if (tested > mostTests || (cost === known && tested >= (tests.get(hex) ?? 0))) continue;
      if (groundBarrier(position, unit, from, to) ?? stackBarrier(position, unit, to)) continue;
      const route = { hex, cost: Math.min(cost, points), path: [...path, hex] };
      best.set(hex, route);
      if (tested > 0) tests.set(hex, tested);
      else tests.delete(hex);
      byCost[route.cost * 2] = [...(byCost[route.cost * 2] ?? []), route];
    }
  };

  setOutFrom(unit.hex, 0, []);
  for (const equals of byCost) {
    for (const route of equals ?? []) {
      if (best.get(route.hex) !== route) continue;
      yield route;
      if (!minesStop(position, unit, route.hex)) setOutFrom(route.hex, route.cost, route.path);
    }
  }
}
