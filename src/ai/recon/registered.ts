import { whyNot } from '../../game/legality.ts';
import type { HexId } from '../../hex/id.ts';
import { fallsAtOnce } from '../../modules/recon/registered-fire.ts';
import { isPlaced, stackIn } from '../../rules/lookup.ts';
import type { OrderOf } from '../../rules/orders.ts';
import { shellAttacks } from '../../rules/shelling.ts';
import { isObserved } from '../../rules/spotting.ts';
import type { Placed } from '../../rules/state.ts';
import { type Advice, advise, best, firstAdvice, sum } from '../advice.ts';
import type { Chance } from '../chance.ts';
import { enemiesIn, placeName } from '../forces.ts';
import { whim } from '../free-setup/whim.ts';
import { bestMove } from '../habits/movement.ts';
import type { Plan } from '../habits/plan.ts';
import { pricesFor } from '../habits/price.ts';
import { harmOf } from '../worth.ts';
import { suspicionIn } from './suspicion.ts';

/** The least chance that a hex is held at which it is shelled blind. */
const WORTH_A_SHELL = 0.6;

/** The first unit for which `choose` picks one of the registered hexes that its shells would fall on at once. */
function shell(plan: Plan, why: string, choose: (unit: Placed, hexes: HexId[]) => HexId | undefined): Advice | null {
  const { position, units } = plan;
  const registered = position.state.recon?.registrations.map(({ hex }) => hex) ?? [];
  return firstAdvice(units.filter(isPlaced), (unit) => {
    const orderFor = (hex: HexId): OrderOf<'plot'> => ({ type: 'plot', unit: unit.id, hex });
    const open = registered.filter((hex) => fallsAtOnce(position, orderFor(hex)) && !whyNot(position, orderFor(hex)));
    const hex = open.length > 0 ? choose(unit, open) : undefined;
    return hex ? advise(unit, `shell ${placeName(position, hex)}, ${why}`, orderFor(hex)) : null;
  });
}

/** 15.11 */
export function shellRegistered(plan: Plan): Advice | null {
  const { position, side } = plan;
  return shell(plan, 'which the patrols registered', (unit, hexes) => {
    const harmIn = (hex: HexId): number =>
      sum(shellAttacks(position, { side, hex, units: [unit.id], points: null }, hex), (it) => harmOf(plan, it));
    const held = hexes.filter((hex) => enemiesIn(position, side, hex).length > 0);
    return best(held, harmIn, pricesFor(plan)(unit));
  });
}

/** A gun with nothing else to do fires blind. It cannot see what it has hit, so it varies its target. */
export function shellBlind(plan: Plan, chance: Chance): Advice | null {
  const { position, side } = plan;
  return shell(plan, 'which is registered and may be held', (unit, hexes) => {
    if (bestMove(plan, unit)) return undefined;
    const unseen = hexes.filter((hex) => stackIn(position, hex).length === 0 && !isObserved(position, side, hex));
    const suspicion = suspicionIn(position);
    const likely = unseen.filter((hex) => suspicion(hex) >= WORTH_A_SHELL);
    return best(likely, (hex) => suspicion(hex) + whim(chance, 1));
  });
}
