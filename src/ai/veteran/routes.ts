import type { HexId } from '../../hex/id.ts';
import { groundBarrier, stackBarrier, stepCost } from '../../rules/ground.ts';
import { markerIn } from '../../rules/lookup.ts';
import { mayAlwaysStep, pointsLeft } from '../../rules/movement.ts';
import type { Unit } from '../../rules/state.ts';
import type { Hex } from '../../scenario/board.ts';
import type { Exit } from '../distance.ts';
import type { Reading } from './reading.ts';

/** A way to a hex. */
export interface Way {
  readonly to: Hex;
  readonly cost: number;
  /** The worst opportunity fire that it draws. */
  readonly dread: number;
  /** 14.5: the chance of getting there without sticking. */
  readonly sure: number;
  /** Whether the enemy could watch the unit enter this hex. */
  readonly watched: boolean;
  readonly before: Way | null;
}

export function pathOf(way: Way): HexId[] {
  return way.before ? [...pathOf(way.before), way.to.id] : [way.to.id];
}

/** A safer way must be safer by this much to be worth its extra points. */
const SAFER = 0.01;
/** In choosing between ways to one hex, sticking is as bad as this much fire. */
const STICKING = 0.5;

function riskOf(way: Way | null): number {
  return way ? way.dread + STICKING * (1 - way.sure) : 0;
}

function entriesOf({ position, board }: Reading, unit: Unit): Exit[] {
  return (unit.enter ?? [])
    .map((id) => board.hex(id))
    .filter((to) => !groundBarrier(position, unit, null, to))
    .map((to) => ({ to, cost: stepCost(position, unit.type.kind, null, to), byRoad: false, stuck: 0 }));
}

/**
 * The cheapest way to each hex in a unit's reach, and every dearer way that is safer. A way ends at mines, where
 * even a flail stops to work.
 */
export function waysFor(reading: Reading, unit: Unit, dreadIn: (hex: Hex) => number, offRoad = false): Way[] {
  const { position, board } = reading;
  const going = reading.goingOf(unit);
  const points = pointsLeft(unit);
  const quarter = Math.floor(unit.type.move / 4);
  const safest = new Map<Hex, number>();
  // Every cost is a whole number of half points, so a list per half point orders the search.
  const byCost: Way[][] = [];

  const setOut = (before: Way | null, exits: readonly Exit[]): void => {
    for (const { to, cost: step, byRoad, stuck } of exits) {
      const cost = (before?.cost ?? 0) + step;
      if ((cost > points && (before || !mayAlwaysStep(unit))) || (offRoad && byRoad) || to.id === unit.hex) continue;
      const least = safest.get(to);
      if (least === undefined ? stackBarrier(position, unit, to) : least <= riskOf(before) + SAFER) continue;
      const fire = dreadIn(to);
      // 10.2: nobody may fire until it has watched a quarter of the allowance go.
      const exposed = (before?.watched ? cost : step) >= quarter;
      const dread = Math.max(before?.dread ?? 0, exposed ? fire : 0);
      const sure = (before?.sure ?? 1) * (1 - stuck);
      const way = { to, cost: Math.min(cost, points), dread, sure, watched: fire > 0, before };
      const equals = byCost[way.cost * 2];
      if (equals) equals.push(way);
      else byCost[way.cost * 2] = [way];
    }
  };

  setOut(null, unit.hex ? going.exitsFrom(board.hex(unit.hex)) : entriesOf(reading, unit));
  const ways: Way[] = [];
  for (const equals of byCost) {
    for (const way of equals?.sort((a, b) => riskOf(a) - riskOf(b)) ?? []) {
      if (riskOf(way) + SAFER >= (safest.get(way.to) ?? Number.POSITIVE_INFINITY)) continue;
      safest.set(way.to, riskOf(way));
      ways.push(way);
      if (way.cost < points && !markerIn(position, way.to.id, 'mines')) setOut(way, going.exitsFrom(way.to));
    }
  }
  return ways;
}
