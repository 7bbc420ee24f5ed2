import type { HexId } from '../hex/id.ts';
import type { UnitEntry, UnitType } from '../scenario/schema.ts';
import type { Side } from '../scenario/vocabulary.ts';
import { type Design, type Editable, removeFrom } from './design.ts';
import { freshName, provisionalId } from './ids.ts';
import { retype } from './module-references.ts';

/** How a unit comes to the battle: in a hex, by sea on a turn, by entry hexes from a turn, or in a carrier. */
export type Arrival = Pick<UnitEntry, 'hex' | 'turn' | 'enter' | 'carrier'>;

export type Way = 'map' | 'sea' | 'edge' | 'carried';

export function wayOf({ hex, enter, carrier }: Arrival): Way {
  return carrier ? 'carried' : hex ? 'map' : enter ? 'edge' : 'sea';
}

export function typeOf({ unitTypes }: Design, { type }: UnitEntry): UnitType | undefined {
  return unitTypes.find(({ id }) => id === type);
}

export function nameOf(design: Design, unit: UnitEntry): string {
  return unit.name ?? `${typeOf(design, unit)?.name ?? unit.type} ${unit.id}`;
}

/** The carriers of a side that have no passenger, other than `rider`. */
export function freeCarriers(design: Design, side: Side, rider?: string): UnitEntry[] {
  return design.units.filter((unit) => {
    const type = typeOf(design, unit);
    const isTaken = design.units.some(({ id, carrier }) => carrier === unit.id && id !== rider);
    return type?.side === side && type.abilities.includes('carrier') && !isTaken;
  });
}

/** Types replace those of the same id, in their places. */
export function mergeTypes({ unitTypes }: Editable, types: readonly UnitType[]): void {
  for (const type of types) {
    const index = unitTypes.findIndex(({ id }) => id === type.id);
    unitTypes[index < 0 ? unitTypes.length : index] = type;
  }
}

/** It leaves the mission's lists and the reinforcements too. No unit is of that type. */
export function removeType(sheet: Editable, id: string): void {
  removeFrom(sheet.unitTypes, (it) => it.id === id);
  retype(sheet, (it) => (it === id ? undefined : it));
}

export function setArrival(sheet: Editable, id: string, { hex, turn, enter, carrier }: Arrival): void {
  const unit = sheet.units.find((it) => it.id === id);
  if (!unit) return;
  const arrival = { hex, turn, enter: enter && [...enter], carrier };
  if (wayOf(arrival) !== 'sea') removeFrom(sheet.landingPlan, (berth) => berth.unit === id);
  Object.assign(unit, arrival);
  for (const rider of sheet.units)
    if (rider.carrier === id) Object.assign(rider, { hex: undefined, turn: undefined, enter: undefined });
}

/** Units stay in the order of their arrival, the British first, as the shipped scenarios list them. */
function placeInList(design: Design, unit: UnitEntry): number {
  const rankOf = (it: UnitEntry): number => {
    const { turn = 0 } = design.units.find(({ id }) => id === it.carrier) ?? it;
    return (typeOf(design, it)?.side === 'german' ? 1e6 : 0) + turn;
  };
  const carrier = design.units.findIndex(({ id }) => id === unit.carrier);
  return 1 + (carrier >= 0 ? carrier : design.units.findLastIndex((other) => rankOf(other) <= rankOf(unit)));
}

/** Gives the new unit's id. A gun that must arrive (8.1) is put in a free carrier that comes with it, or else in a new one. */
export function addUnit(
  sheet: Editable,
  type: UnitType,
  arrival: Arrival,
  formation: string | undefined,
  roster: readonly UnitType[],
): string {
  if (!sheet.unitTypes.some(({ id }) => id === type.id)) mergeTypes(sheet, [type]);
  const lorry = roster.find(({ side, abilities }) => side === type.side && abilities.includes('carrier'));
  const isAlike = (it: UnitEntry): boolean => it.turn === arrival.turn && String(it.enter) === String(arrival.enter);
  const carrier =
    type.kind === 'gun' && arrival.turn
      ? (freeCarriers(sheet, type.side).find(isAlike)?.id ?? (lorry && addUnit(sheet, lorry, arrival, formation, [])))
      : undefined;
  const id = provisionalId(sheet.units);
  const unit: UnitEntry = {
    id,
    type: type.id,
    name: freshName(sheet.units, type.name),
    formation,
    ...(carrier ? { carrier } : arrival),
  };
  sheet.units.splice(placeInList(sheet, unit), 0, { ...unit, enter: unit.enter && [...unit.enter] });
  return id;
}

/** A passenger stays, and arrives as its carrier would have. */
export function removeUnit(sheet: Editable, id: string): void {
  const unit = sheet.units.find((it) => it.id === id);
  for (const rider of sheet.units) if (unit && rider.carrier === id) setArrival(sheet, rider.id, unit);
  removeFrom(sheet.units, (it) => it.id === id);
  removeFrom(sheet.landingPlan, (berth) => berth.unit === id);
}

export function unitsIn({ units }: Design, hex: HexId): UnitEntry[] {
  return units.filter((unit) => unit.hex === hex && !unit.carrier);
}

const STRIPES = ['#3f7d4e', '#a8433a', '#d9b13b', '#3f6fa8', '#7d5591', '#e3dcc6', '#d98fa6', '#c9772e'];

export function addFormation({ formations }: Editable): void {
  const colour = STRIPES.find((stripe) => formations.every((it) => it.colour !== stripe)) ?? STRIPES[0];
  formations.push({ id: provisionalId(formations), name: freshName(formations, 'Formation'), colour });
}

export function removeFormation({ formations, units }: Editable, id: string): void {
  removeFrom(formations, (it) => it.id === id);
  for (const unit of units) if (unit.formation === id) unit.formation = undefined;
}
