import { isDue } from '../../game/legality.ts';
import { sideOf } from '../../scenario/vocabulary.ts';
import { best } from '../advice.ts';
import { type Situation, situationOf, type Use } from '../bag/situation.ts';
import { type Temper, temperOf } from '../bag/temper.ts';
import { unitsOf } from '../forces.ts';
import type { Level } from '../levels.ts';
import type { Skill } from '../player.ts';
import { stakeIn } from './aims.ts';
import { ordersIn } from './orders.ts';

/** 18.4: a dispersal lasts, so it is worth more than under the bag. With so few orders, whim must be small. */
const TEMPERS: Partial<Record<Level, Partial<Temper>>> = {
  recruit: { whim: 0.8 },
  regular: { whim: 0.25, fearAtRest: 0.25 },
  veteran: { whim: 0, fearAtRest: 0.4, fearOfCharge: 0.1 },
};

/** Section 18: a unit finishes its order, and then the next goes to whoever would gain most by it. */
export const quickAdvice: Skill = (position, chance, level) => {
  if (!isDue(position, 'bombard')) return null;
  const side = sideOf(position.state.phase);
  const temper = { ...temperOf(level), dispersal: 0.45, followUp: 0, ...TEMPERS[level] };
  const situation: Situation = { ...situationOf(position, side, temper), stakeOf: (unit) => stakeIn(position, unit) };
  const orderFor = ordersIn(situation);
  const usesOf = (duty: string): Use[] =>
    unitsOf(position, side).flatMap((unit) => (unit.duty === duty && orderFor(unit)) || []);
  const swayed = ({ value }: Use): number => value + (temper.whim * chance.between(0, 100)) / 100;
  const use = usesOf('active')[0] ?? best(usesOf('ready'), swayed);
  return use?.advice ?? { order: { type: 'end' }, reason: 'No unit would gain by an order.' };
};
