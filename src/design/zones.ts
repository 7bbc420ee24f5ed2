import type { HexId } from '../hex/id.ts';
import { type Design, type Editable, removeFrom } from './design.ts';
import { needBocage } from './hedges.ts';

/** 3.1, 3.8 and 14.6 */
export type ZoneName = 'setup' | 'obstacles' | 'garrison' | 'positions';

export function zoneIn({ setup, zones, modules }: Design, name: ZoneName): readonly HexId[] {
  if (name === 'positions') return modules.bocage?.positions ?? [];
  return (name === 'setup' ? setup?.german : zones?.[name]) ?? [];
}

/** A zone with no hexes is left out, so that the rule's own applies. */
export function setZone(sheet: Editable, name: ZoneName, hexes: readonly HexId[]): void {
  const zone = hexes.length > 0 ? [...new Set(hexes)] : undefined;
  if (name === 'positions') needBocage(sheet).positions = zone ?? [];
  else if (name === 'setup') sheet.setup = zone && { german: zone };
  else sheet.zones = { ...sheet.zones, [name]: zone };
  if (!sheet.zones?.garrison && !sheet.zones?.obstacles) sheet.zones = undefined;
}

/** A sector goes with its last hex, and frees its formations. */
export function dropFromSectors(
  { sectors, formations }: Editable,
  isDropped: (hex: HexId, sector: string) => boolean,
): void {
  for (const { id, hexes } of sectors) {
    removeFrom(hexes, (hex) => isDropped(hex, id));
    if (hexes.length === 0)
      for (const formation of formations) if (formation.sector === id) formation.sector = undefined;
  }
  removeFrom(sectors, ({ hexes }) => hexes.length === 0);
}

/** Takes the hex from any other sector. The sector is made if this is its first. */
export function addToSector(sheet: Editable, { id, name }: { id: string; name: string }, hex: HexId): void {
  dropFromSectors(sheet, (other, sector) => other === hex && sector !== id);
  const sector = sheet.sectors.find((it) => it.id === id);
  if (!sector) sheet.sectors.push({ id, name, hexes: [hex] });
  else if (!sector.hexes.includes(hex)) sector.hexes.push(hex);
}
