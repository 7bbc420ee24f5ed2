import type { HexId } from '../../hex/id.ts';
import { quickOf } from '../../modules/quick/battle.ts';
import type { Position, Unit } from '../../rules/state.ts';
import { Going, meansOf } from '../distance.ts';

/** In turns of travel, so that a hex with no way on can still be compared. */
const FARTHEST = 30;

/** Kept until the fuel changes, which is all that opens new ways (18.11). */
const goings = new WeakMap<readonly HexId[], Map<string, Going>>();

function goingOf(position: Position, unit: Unit): Going {
  const { fuel } = quickOf(position);
  const known = goings.get(fuel) ?? new Map<string, Going>();
  const mover = `${unit.type.kind === 'armour'} ${unit.type.move}`;
  const going = known.get(mover) ?? new Going(position, unit, meansOf(position, unit.side), []);
  goings.set(fuel, known.set(mover, going));
  return going;
}

/** The turns that a unit would take from any hex to the nearest of some goals. */
export function marchTo(position: Position, unit: Unit, goals: readonly HexId[]): (hex: HexId) => number {
  const going = goingOf(position, unit);
  return (hex) => Math.min(FARTHEST, ...goals.map((goal) => going.turns(hex, goal)));
}
