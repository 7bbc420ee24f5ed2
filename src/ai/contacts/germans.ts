import { moverIn } from '../../game/choices.ts';
import { contactsOf } from '../../modules/contacts/mission.ts';
import { markerIn } from '../../rules/lookup.ts';
import type { Placed, Position } from '../../rules/state.ts';
import { isFoot } from '../../scenario/vocabulary.ts';
import type { Advice } from '../advice.ts';
import type { Chance } from '../chance.ts';
import { isDefender } from '../doctrine.ts';
import { unitsOf } from '../forces.ts';
import type { Player } from '../player.ts';
import { withDetached } from './detached.ts';
import { vehicleAdvice, vehiclesUnderOrders } from './vehicles.ts';

/** Attackers do not stop in the works that they capture, but a garrison that began in a fort stays there. */
export function isEntrenched(position: Position, { id, type, hex }: Placed): boolean {
  if (!isFoot(type.kind)) return false;
  const isInFort = markerIn(position, hex, 'fort') !== undefined;
  return isDefender(position, 'german')
    ? isInFort || contactsOf(position).foxholes.includes(hex)
    : isInFort && position.scenario.counters.some((it) => it.id === id && it.hex === hex);
}

export function germanAdvice(position: Position, chance: Chance, usual: Player): Advice {
  const vehicles = vehiclesUnderOrders(position);
  const posted = unitsOf(position, 'german').filter((unit) => isEntrenched(position, unit));
  return (
    (moverIn(position) ? null : vehicleAdvice(position, vehicles)) ??
    usual(withDetached(position, { busy: vehicles, posted }), chance)
  );
}
