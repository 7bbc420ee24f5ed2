import { choicesOf, firersAt, reachIn } from '../../game/choices.ts';
import { isDue, whyNot } from '../../game/legality.ts';
import { whyAlone } from '../../modules/rule-hooks.ts';
import { whyTooWeak } from '../../rules/combat.ts';
import { DIE_FACES } from '../../rules/dice.ts';
import { aimedFire, targetsWith, whyNotFire, whyNotTarget } from '../../rules/direct-fire.ts';
import { idsOf, isPlaced, markerIn, passengerOf, stackIn, unitOf } from '../../rules/lookup.ts';
import { whyLanded, whyNotSetOff } from '../../rules/movement.ts';
import { clears } from '../../rules/obstacles.ts';
import type { Order } from '../../rules/orders.ts';
import { no, type Refusal } from '../../rules/refusal.ts';
import type { Position, Unit } from '../../rules/state.ts';
import { has, whyCommitted, whyNotAct } from '../../rules/units.ts';
import { percent } from '../../words/terms.ts';
import { aidesOf } from '../modules/aides.ts';
import type { Choice } from './clicks.ts';
import { picking } from './draft.ts';

/** An order that needs no hex. One that fits the unit and the place, but not the moment, comes with its refusal. */
export interface Deed extends Choice {
  readonly refusal: Refusal | null;
}

function labelOf(position: Position, order: Order): string {
  const name = (id: string): string => unitOf(position, id).name;
  switch (order.type) {
    case 'load':
      return `Load ${name(order.unit)} into ${name(order.carrier)}`;
    case 'unload':
      return `Unload ${name(order.unit)}`;
    case 'clear':
      return isDue(position, 'move')
        ? 'Flail the mines'
        : `Clear the ${order.marker} (${percent(DIE_FACES.filter(clears).length / DIE_FACES.length)})`;
    case 'withdraw':
      return 'Take it off the map';
    case 'carpet':
      return 'Lay a carpet';
    default:
      return 'Cancel the plot';
  }
}

/** What a player would expect this unit to be able to do where it stands. */
function expectedOf(position: Position, unit: Unit): Order[] {
  const { id, hex } = unit;
  const passenger = unit.carrier ? unit : passengerOf(position, unit);
  const orders: Order[] = [];
  if (passenger) orders.push({ type: 'unload', unit: passenger.id });
  if (hex && has(unit, 'flail') && isDue(position, 'move') && markerIn(position, hex, 'mines')) {
    orders.push({ type: 'clear', unit: id, marker: 'mines' });
  }
  if (has(unit, 'bobbin')) orders.push({ type: 'carpet', unit: id });
  return orders.filter((order) => isDue(position, order.type) && whyNot(position, order));
}

export function deedsOf(position: Position, unit: Unit): Deed[] {
  const legal = choicesOf(position, unit, ['load', 'unload', 'clear', 'carpet', 'cancel', 'withdraw']);
  const deeds = [...legal, ...expectedOf(position, unit)].map(
    (order): Deed => ({ label: labelOf(position, order), action: { order }, refusal: whyNot(position, order) }),
  );
  const movers = (unit.hex ? stackIn(position, unit.hex) : []).filter((other) => reachIn(position, other).length > 0);
  if (movers.length > 1 && !whyAlone(position, 'direct')) {
    deeds.push({ label: 'Move the whole stack', action: { draft: picking(position, idsOf(movers)) }, refusal: null });
  }
  return [...aidesOf(position).flatMap((aide) => aide.deeds?.(position, unit) ?? []), ...deeds];
}

/** Why a unit that can do nothing in this phase cannot, where a rule says so. */
export function whyIdle(position: Position, unit: Unit): Refusal | null {
  if (isDue(position, 'move')) return whyNotSetOff(position, unit);
  if (isDue(position, 'fire'))
    return whyNotFire(unit) ?? no('6.1', `${unit.name} has no target that it can see, reach and hurt.`);
  if (!isDue(position, 'assault')) return null;
  return (
    whyNotAct(unit) ??
    whyCommitted(unit) ??
    whyLanded(unit) ??
    no('11.2', 'Only infantry and engineers next to an enemy can assault.')
  );
}

/** In a fire phase, why nobody can fire at an enemy unit; null if somebody can. */
export function whyUntouchable(position: Position, enemy: Unit): Refusal | null {
  if (!isDue(position, 'plot') && !isDue(position, 'shoot')) return null;
  const barred = whyNotTarget(position, [enemy]);
  if (barred || !isPlaced(enemy)) return barred;
  const targets = targetsWith(position, [enemy]);
  const firers = firersAt(position, targets);
  const attacks = whyAlone(position, 'direct') ? firers.map((firer) => [firer]) : [firers];
  const refusals = firers.length > 0 ? attacks.map((it) => whyTooWeak(aimedFire(position, it, targets))) : [];
  if (refusals.length > 0) return refusals.includes(null) ? null : (refusals[0] ?? null);
  return no('6.1', `No unit that is still free to fire can see, reach and hurt ${enemy.name}.`);
}
