import type { HexId } from '../../hex/id.ts';
import type { Attack } from '../../rules/attack.ts';
import { resultOf } from '../../rules/combat.ts';
import { DIE_FACES, type Die } from '../../rules/dice.ts';
import { minesStop } from '../../rules/ground.ts';
import { findUnit, markerIn } from '../../rules/lookup.ts';
import { MINE_ODDS } from '../../rules/obstacles.ts';
import { type Shelling, shellAttacks } from '../../rules/shelling.ts';
import type { Position, Unit } from '../../rules/state.ts';
import { roomIn, withPassenger } from '../../rules/units.ts';
import type { CombatResult } from '../../scenario/vocabulary.ts';

/** Luck is measured in units eliminated. A unit dispersed or an obstacle cleared counts as this much of one. */
export const SETBACK = 1 / 3;

export function total(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0);
}

export function expected(valueOn: (die: Die) => number): number {
  return total(DIE_FACES.map(valueOn)) / DIE_FACES.length;
}

export interface Harm {
  readonly eliminated: number;
  readonly dispersed: number;
}

function targetsOf(position: Position, { targets }: Attack): Unit[] {
  return targets.flatMap((id) => findUnit(position, id) ?? []);
}

/** 7.4: shells strike friend or foe. */
export function isOnFriends(position: Position, attack: Attack): boolean {
  return targetsOf(position, attack).some(({ side }) => side === attack.side);
}

/** 6.5, passengers included. A unit that was already dispersed does not count as dispersed again. */
export function harmOf(position: Position, attack: Attack, result: CombatResult): Harm {
  let [eliminated, dispersed] = [0, 0];
  for (const target of result === '-' ? [] : targetsOf(position, attack)) {
    const struck = withPassenger(position, target);
    if (result === 'X' || (result === 'DD' && target.dispersed)) eliminated += struck.length;
    else dispersed += struck.filter((unit) => !unit.dispersed).length;
  }
  return { eliminated, dispersed };
}

/** To the attacker. */
export function resultWorth(position: Position, attack: Attack, result: CombatResult): number {
  const { eliminated, dispersed } = harmOf(position, attack, result);
  return (isOnFriends(position, attack) ? -1 : 1) * (eliminated + SETBACK * dispersed);
}

export function attackWorth(position: Position, attack: Attack): number {
  return expected((die) => resultWorth(position, attack, resultOf(position.scenario.resultsTable, attack, die)));
}

/** Nothing, for shells that are lost or whose strength the viewer cannot work out. */
export function shellWorth(position: Position, shelling: Shelling, hex: HexId | null): number {
  if (hex === null || !shelling.units.every((id) => findUnit(position, id)?.hex)) return 0;
  return total(shellAttacks(position, shelling, hex).map((attack) => attackWorth(position, attack)));
}

export function sinkingWorth(position: Position, boat: Unit): number {
  return -withPassenger(position, boat).length;
}

/** 8.7, 8.8 and 9.1: what it costs a boat to come in at a hex. */
export function arrivalWorth(position: Position, boat: Unit, hex: HexId): number {
  if (markerIn(position, hex, 'block')) return sinkingWorth(position, boat);
  if (roomIn(position, hex) <= 0) {
    return position.scenario.options.overstack === 'arrival' ? sinkingWorth(position, boat) : -1;
  }
  if (!minesStop(position, boat, hex)) return 0;
  return -attackWorth(position, { ...MINE_ODDS, side: 'german', hex, targets: [boat.id] });
}
