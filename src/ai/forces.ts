import type { HexId } from '../hex/id.ts';
import { BRIDGES_CARRIED } from '../rules/funnies.ts';
import { isPlaced, markersIn, stackIn } from '../rules/lookup.ts';
import type { Placed, Position, Unit } from '../rules/state.ts';
import { has } from '../rules/units.ts';
import { enemyOf, isVehicle, type Side } from '../scenario/vocabulary.ts';

/** A side's units on the map, afloat or ashore, without their passengers. */
export function unitsOf({ state }: Position, side: Side): Placed[] {
  return state.units.filter(isPlaced).filter((unit) => unit.side === side && !unit.carrier);
}

export function enemiesAshore(position: Position, side: Side): Placed[] {
  return unitsOf(position, enemyOf(side)).filter(({ status }) => status === 'ashore');
}

export function enemiesIn(position: Position, side: Side, hex: HexId): Placed[] {
  return stackIn(position, hex).filter((unit) => unit.side !== side);
}

export function hasFriendIn(position: Position, side: Side, hex: HexId): boolean {
  return stackIn(position, hex).some((unit) => unit.side === side);
}

export function hexesOf(units: readonly Placed[]): HexId[] {
  return [...new Set(units.map(({ hex }) => hex))];
}

export function hasBoatsToCome({ state }: Position): boolean {
  return state.units.some(({ status, enter }) => status === 'afloat' || (status === 'waiting' && !enter));
}

export function isFunny(unit: Unit): boolean {
  return has(unit, 'flail') || has(unit, 'avre') || has(unit, 'bobbin') || has(unit, 'bridgelayer');
}

export function isArtillery({ type }: Unit): boolean {
  return type.class === 'M' || type.class === '(H)';
}

/** Carriers, Bobbins and the unarmed: vehicles that are not meant to fight. */
export function isAuxiliary({ type }: Unit): boolean {
  return isVehicle(type.kind) && (type.class === 'C' || type.class === 'I');
}

/** 11.2 */
export function isAssaulter({ type }: Unit): boolean {
  return type.kind === 'infantry' || type.kind === 'engineer';
}

/** 11.1 */
export function isOverrunner({ type }: Unit): boolean {
  return type.kind === 'armour' && (type.class === 'A' || type.class === 'H');
}

export function hasBridges(unit: Unit): boolean {
  return has(unit, 'bridgelayer') && unit.bridgesLaid < BRIDGES_CARRIED;
}

/** What a player would call a hex: its objective or strongpoint, or else its number. */
export function placeName(position: Position, hex: HexId): string {
  const named = [...position.state.objectives, ...markersIn(position, hex)].find((it) => it.hex === hex && it.name);
  return named?.name?.replace(/^The /, 'the ') ?? hex;
}
