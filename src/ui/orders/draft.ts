import { canAct, moverIn, navalTargets } from '../../game/choices.ts';
import { isDue } from '../../game/legality.ts';
import type { HexId } from '../../hex/id.ts';
import { whyAlone } from '../../modules/rule-hooks.ts';
import { lineOfBoats } from '../../rules/boats.ts';
import { undeployed } from '../../rules/deployment.ts';
import { findUnit, idsOf, isPlaced, stackIn, unitOf } from '../../rules/lookup.ts';
import type { Order, OrderOf } from '../../rules/orders.ts';
import { nextWave } from '../../rules/staging.ts';
import type { Position, Unit } from '../../rules/state.ts';
import { isLed } from '../../rules/units.ts';
import { flotillaOf, type Work } from '../../scenario/free-setup.ts';
import type { UnitId } from '../../scenario/scenario.ts';
import { thriftyFirers } from '../../table/standing-orders.ts';
import { askAides } from '../modules/aides.ts';
import type { Ask, Beat, Errand } from '../session/snapshot.ts';
import { nextWork } from './free-setup.ts';

export type JointAttack = OrderOf<'fire' | 'overrun' | 'assault'>;
export type Shellfire = OrderOf<'naval' | 'plot' | 'barrage'>;
/** 18.10 and 18.11: these have dice of their own, in place of odds. */
export type Blasting = OrderOf<'shoot' | 'bombard'>;
export type Attacking = JointAttack | Shellfire | Blasting;

/** What the player has picked so far, on the way to an order. */
export interface Draft {
  /** The player's own units. */
  readonly units: readonly UnitId[];
  /** It changes what a click on the map means. */
  readonly tool: Shellfire['type'] | 'bombard' | 'sight' | 'lay' | 'spot' | 'register' | null;
  /** 16.10: the battery that is being aimed. */
  readonly battery?: string;
  /** An attack that is aimed, and waits only for the word. */
  readonly attack: Attacking | null;
  /** The hex being looked at, or looked from. */
  readonly hex: HexId | null;
  /** 3.7: the work that a click would place. */
  readonly work?: Work;
  /** 3.9: the turn of the wave asked for in the wave table. */
  readonly wave?: number;
}

export const NOTHING_PICKED: Draft = { units: [], tool: null, attack: null, hex: null };

export type Action = { readonly order: Order } | { readonly errands: readonly Errand[] } | { readonly draft: Draft };

/** Where units act one at a time, only the last of several stays picked. */
export function picking(position: Position, wanted: readonly UnitId[]): Draft {
  const units = whyAlone(position, 'direct') ? wanted.slice(-1) : wanted;
  const [lead] = units;
  return { ...NOTHING_PICKED, units, hex: lead ? unitOf(position, lead).hex : null };
}

export function isBlasting(order: Order): order is Blasting {
  return order.type === 'shoot' || order.type === 'bombard';
}

export function aiming(attack: Attacking): Draft {
  if (isBlasting(attack))
    return { ...NOTHING_PICKED, units: [attack.unit], tool: attack.type === 'bombard' ? attack.type : null, attack };
  if ('units' in attack) return { ...NOTHING_PICKED, units: attack.units, attack };
  if (attack.type === 'barrage') return { ...NOTHING_PICKED, tool: attack.type, battery: attack.battery, attack };
  return { ...NOTHING_PICKED, units: attack.type === 'plot' ? [attack.unit] : [], tool: attack.type, attack };
}

/** The order of a stack from the top, so that a gun is not buried under its garrison. */
export function strongestFirst<Stacked extends Unit>(stack: readonly Stacked[]): Stacked[] {
  return stack.toSorted((a, b) => b.type.attack - a.type.attack);
}

export function toggled<Item>(items: readonly Item[], item: Item): Item[] {
  return items.includes(item) ? items.filter((other) => other !== item) : [...items, item];
}

export function isAlone(position: Position, { type }: JointAttack): boolean {
  return whyAlone(position, moverIn(position) ? 'opportunity' : type === 'fire' ? 'direct' : type) !== null;
}

/** The attack with a unit added or left out; or in place of the other, where units attack alone. */
export function withToggled(position: Position, attack: JointAttack, unit: UnitId): JointAttack {
  return { ...attack, units: isAlone(position, attack) ? [unit] : toggled(attack.units, unit) };
}

/** A comrade or the referee may have taken away a unit that a draft depends on. */
export function stillFits({ units, attack }: Draft, position: Position): boolean {
  const named = [...units, ...(attack?.type === 'fire' ? attack.targets : [])].map((id) => findUnit(position, id));
  if (!named.every((unit) => unit && unit.status !== 'eliminated' && (!attack || isPlaced(unit)))) return false;
  const isStorm = attack?.type === 'overrun' || attack?.type === 'assault';
  return !isStorm || stackIn(position, attack.hex).some(({ side }) => side !== named[0]?.side);
}

function isLeftToTheShips(position: Position): boolean {
  return navalTargets(position).length > 0 && !position.state.units.some((unit) => canAct(position, unit));
}

/** Where a decision starts: the shot on offer, the next boat, or whoever was picked and can still act. */
export function openingDraft(ask: Ask, picked: readonly UnitId[], beat?: Beat): Draft {
  const { position, kind } = ask;
  const aided = askAides(position, (aide) => aide.opening?.(ask, picked));
  if (aided) return aided;
  const mover = moverIn(position);
  if (mover) return aiming({ type: 'fire', units: idsOf(thriftyFirers(position, mover)), targets: [mover.id] });
  if (kind !== 'orders') return NOTHING_PICKED;
  if (isDue(position, 'place')) return { ...NOTHING_PICKED, work: nextWork(position, beat) };
  if (isDue(position, 'assign'))
    return picking(
      position,
      picked.filter((id) => flotillaOf(position.scenario, { id })),
    );
  if (isDue(position, 'deploy')) {
    const waiting = idsOf(undeployed(position));
    return picking(position, [...picked.filter((id) => waiting.includes(id)), ...waiting].slice(0, 1));
  }
  if (isDue(position, 'stage')) {
    return picking(position, idsOf(nextWave(position).filter((boat) => boat.hex === null && isLed(boat))).slice(0, 1));
  }
  if (isDue(position, 'land')) return picking(position, idsOf(lineOfBoats(position).filter(isLed)).slice(0, 1));
  if (isLeftToTheShips(position)) return { ...NOTHING_PICKED, tool: 'naval' };
  const stillMoving = isDue(position, 'move') ? picked.map((id) => unitOf(position, id)) : [];
  return picking(position, idsOf(stillMoving.filter((unit) => unit.done.spent > 0 && canAct(position, unit))));
}
