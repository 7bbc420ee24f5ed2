import type { HexId } from '../hex/id.ts';
import { isRegistered } from '../modules/rule-hooks.ts';
import { enemyOf, type Side } from '../scenario/vocabulary.ts';
import type { GameEvent } from './events.ts';
import { isPlaced, markerIn, stackIn } from './lookup.ts';
import { isCover, sees } from './sight.ts';
import type { Placed, Position, Unit } from './state.ts';
import { isObserver } from './units.ts';

export function isSeenBy({ scenario, state }: Position, side: Side, hex: HexId): boolean {
  return state.units.some((unit) => unit.side === side && isObserver(unit) && sees(scenario.board, unit.hex, hex));
}

function hasObserverBeside(position: Position, side: Side, hex: HexId): boolean {
  const observesFrom = (near: HexId): boolean =>
    stackIn(position, near).some((unit) => unit.side === side && isObserver(unit));
  return observesFrom(hex) || position.scenario.board.hex(hex).neighbours.some(observesFrom);
}

/** 6.1: the units in a town or fort are one target. */
export function isOneTarget(position: Position, hex: HexId): boolean {
  return position.scenario.board.hex(hex).terrain === 'town' || markerIn(position, hex, 'fort') !== undefined;
}

/** 5.4, for a unit in that hex or about to enter it. */
export function isConcealedIn(position: Position, unit: Unit, hex: HexId): boolean {
  if (!isCover(position.scenario.board.hex(hex)) || (unit.spotted && unit.hex === hex)) return false;
  if (isOneTarget(position, hex) && stackIn(position, hex).some(({ spotted }) => spotted)) return false;
  return !hasObserverBeside(position, enemyOf(unit.side), hex);
}

export function isConcealed(position: Position, unit: Placed): boolean {
  return isConcealedIn(position, unit, unit.hex);
}

/** 5.4: firing from cover in an enemy observer's sight gives a unit away. */
export function spotFirers(position: Position, firers: readonly Placed[]): GameEvent[] {
  return firers
    .filter((unit) => !unit.spotted && isCover(position.scenario.board.hex(unit.hex)))
    .filter((unit) => isSeenBy(position, enemyOf(unit.side), unit.hex))
    .map((unit) => ({ type: 'spotted', rule: '5.4', unit: unit.id }));
}

/** 5.4: it is spotted only while an enemy observer sees its hex. Asked after every change. */
export function loseSight(position: Position): GameEvent[] {
  return position.state.units
    .filter((unit) => unit.spotted && isPlaced(unit) && !isSeenBy(position, enemyOf(unit.side), unit.hex))
    .map((unit) => ({ type: 'lost-from-sight', rule: '5.4', unit: unit.id }));
}

/** 7.1 */
export function isObserved(position: Position, side: Side, hex: HexId): boolean {
  if (!isSeenBy(position, side, hex)) return false;
  if (!isCover(position.scenario.board.hex(hex))) return true;
  const holdsSpottedEnemy = stackIn(position, hex).some((unit) => unit.side !== side && unit.spotted);
  return holdsSpottedEnemy || hasObserverBeside(position, side, hex);
}

/** 7.1 and 15.11: can a side's guns find this hex? */
export function canShell(position: Position, side: Side, hex: HexId): boolean {
  return isObserved(position, side, hex) || isRegistered(position, side, hex);
}
