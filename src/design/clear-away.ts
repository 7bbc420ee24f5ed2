import type { HexId } from '../hex/id.ts';
import type { Board } from '../scenario/board.ts';
import { type Editable, removeFrom } from './design.ts';
import { removeUnit, typeOf } from './forces.ts';
import { dropFromModules } from './module-references.ts';
import { dropFromSectors, setZone, zoneIn } from './zones.ts';

/** Removes whatever a new coast or edge has left on the wrong ground. */
export function clearAway(sheet: Editable, board: Board): void {
  const isLand = (hex: HexId): boolean => board.has(hex) && board.hex(hex).terrain !== 'sea';
  const isOffshore = (hex: HexId): boolean => board.offshore.includes(hex);
  for (const list of [sheet.markers, sheet.objectives]) removeFrom<{ hex: HexId }>(list, ({ hex }) => !isLand(hex));
  for (const name of ['obstacles', 'garrison', 'positions'] as const)
    if (!zoneIn(sheet, name).every(isLand)) setZone(sheet, name, zoneIn(sheet, name).filter(isLand));
  dropFromModules(sheet, (hex) => !isLand(hex));
  dropFromSectors(sheet, (hex) => !isOffshore(hex));
  removeFrom(sheet.landingPlan, ({ sea, beach }) => !isOffshore(sea) || !board.shoreline.includes(beach));
  // A passenger takes its carrier's place, and is judged in the second round.
  for (const unit of [...sheet.units, ...sheet.units]) {
    const { id, hex, enter } = unit;
    const isAfloat = hex !== undefined && isOffshore(hex) && typeOf(sheet, unit)?.side === 'allied';
    if (enter?.some(isLand)) removeFrom(enter, (it) => !isLand(it));
    else if (enter || (hex && !isLand(hex) && !isAfloat)) removeUnit(sheet, id);
  }
}
