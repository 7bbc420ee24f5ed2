import { moverIn } from '../../game/choices.ts';
import type { Position } from '../../rules/state.ts';
import type { Advice } from '../advice.ts';
import type { Chance } from '../chance.ts';
import { unitsOf } from '../forces.ts';
import type { Player } from '../player.ts';
import { withDetached } from './detached.ts';
import { isEntrenched, keepersOf } from './holding.ts';
import { vehicleAdvice, vehiclesUnderOrders } from './vehicles.ts';

export function germanAdvice(position: Position, chance: Chance, usual: Player): Advice {
  const busy = vehiclesUnderOrders(position);
  const others = unitsOf(position, 'german').filter((unit) => !busy.includes(unit));
  const posted = [...others.filter((unit) => isEntrenched(position, unit)), ...keepersOf(position, others)];
  return (
    (moverIn(position) ? null : vehicleAdvice(position, busy)) ??
    usual(withDetached(position, { busy, posted }), chance)
  );
}
