import { markerIn } from '../../rules/lookup.ts';
import { isConcealed } from '../../rules/spotting.ts';
import type { Placed } from '../../rules/state.ts';
import { has } from '../../rules/units.ts';
import { priceOfRound } from '../contacts/ammunition.ts';
import { stormings } from './close-combat.ts';
import { bestMove } from './movement.ts';
import type { Plan } from './plan.ts';
import { THRIFT } from './pool.ts';

const MOST_TURNS_GAINED = 3;

/** 3.5: what each unit gives up by firing: its move, its work, or its part in an overrun or assault. */
export function pricesFor(plan: Plan): (unit: Placed) => number {
  const { position, goals, doctrine } = plan;
  const storms = [...stormings(plan, 'overrun'), ...stormings(plan, 'assault')];
  const priceOf = (unit: Placed): number => {
    const working = goals.get(unit)?.task === 'breach';
    const atWork = has(unit, 'flail')
      ? markerIn(position, unit.hex, 'mines')
      : goals.get(unit)?.hex === unit.hex && working;
    const gain = Math.min(bestMove(plan, unit)?.gain ?? 0, MOST_TURNS_GAINED);
    const travel = gain * (working ? doctrine.turnOfBreaching : doctrine.turnOfTravel);
    const storm = storms.find(({ units }) => units.includes(unit));
    const forgone = Math.max(
      travel,
      atWork ? doctrine.turnOfBreaching : 0,
      storm ? storm.profit / storm.units.length : 0,
    );
    return THRIFT + forgone + priceOfRound(position, unit) + (isConcealed(position, unit) ? doctrine.concealment : 0);
  };
  const prices = new Map<Placed, number>();
  return (unit) => {
    const price = prices.get(unit) ?? priceOf(unit);
    prices.set(unit, price);
    return price;
  };
}
