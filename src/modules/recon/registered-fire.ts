import { placedOf } from '../../rules/lookup.ts';
import type { OrderOf } from '../../rules/orders.ts';
import { plot } from '../../rules/plots.ts';
import type { Ruling } from '../../rules/ruling.ts';
import { spotFirers } from '../../rules/spotting.ts';
import type { Position } from '../../rules/state.ts';
import { isRegistered } from '../rule-hooks.ts';

/** 15.11: a unit whose last plot has just fallen has fired, so its next waits as usual. */
export function fallsAtOnce(position: Position, { unit, hex }: OrderOf<'plot'>): boolean {
  const { side, done } = placedOf(position, unit);
  return !done.fired && isRegistered(position, side, hex);
}

/** 7.2, and 15.11 for a registered hex. */
export const plotOrFire: Ruling<'plot'> = {
  whyNot: plot.whyNot,
  outcome(position, order, under) {
    if (!fallsAtOnce(position, order)) return plot.outcome(position, order, under);
    const firer = placedOf(position, order.unit);
    const [units, { hex }] = [[firer.id], order];
    return {
      events: [{ type: 'fired-as-registered', rule: '15.11', units, hex }, ...spotFirers(position, [firer])],
      next: [{ kind: 'shelling', side: firer.side, hex, units, points: null }],
    };
  },
};
