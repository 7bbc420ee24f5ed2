import { whyNot } from '../../game/legality.ts';
import type { Advice } from '../advice.ts';
import { bridge, carpet, clearByHand, clearMinesUnderfoot, demolish, flail } from '../habits/breaching.ts';
import type { Plan } from '../habits/plan.ts';
import { naval, plot } from '../habits/shelling.ts';
import { load, unload } from '../habits/transport.ts';
import type { Use } from './situation.ts';

/** The habits that serve under the bag as they are, each with its urgency on the scale of `worthOf`. */
const CHORES: readonly (readonly [habit: (plan: Plan) => Advice | null, value: number])[] = [
  [naval, 2],
  [flail, 1.6],
  [demolish, 1.4],
  [bridge, 1.4],
  [clearMinesUnderfoot, 1.2],
  [unload, 1.2],
  [carpet, 1],
  [plot, 0.7],
  [clearByHand, 0.6],
  [load, 0.5],
];

export function choreUses(plan: Plan): Use[] {
  return CHORES.flatMap(([habit, value]) => {
    const advice = habit(plan);
    return advice && !whyNot(plan.position, advice.order) ? { value, advice } : [];
  });
}
