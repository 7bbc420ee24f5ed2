import type { HexId } from '../hex/id.ts';
import { SIDES } from '../scenario/vocabulary.ts';
import { type Design, type Editable, removeFrom } from './design.ts';

/** The types that a mission or a quick battle names, whether or not a unit starts as one. */
export function typesNamed({ modules: { contacts, quick } }: Design): string[] {
  return [
    ...Object.keys({ ...contacts?.mix, ...contacts?.ammunition }),
    ...(contacts?.packages.flatMap(({ units }) => units) ?? []),
    ...SIDES.flatMap((side) => quick?.reinforcements[side] ?? []),
  ];
}

/** Gives each type that they name the id that `become` says, or takes it out if there is none. */
export function retype(sheet: Editable, become: (id: string) => string | undefined): void {
  if (typesNamed(sheet).every((id) => become(id) === id)) return;
  const { contacts, quick } = sheet.modules;
  const inList = (ids: readonly string[]): string[] => ids.flatMap((id) => become(id) ?? []);
  const inCounts = (counts: Record<string, number>): Record<string, number> =>
    Object.fromEntries(Object.entries(counts).flatMap(([id, count]) => inList([id]).map((next) => [next, count])));
  if (contacts) Object.assign(contacts, { mix: inCounts(contacts.mix), ammunition: inCounts(contacts.ammunition) });
  for (const parcel of contacts?.packages ?? []) parcel.units = inList(parcel.units);
  if (quick) for (const side of SIDES) quick.reinforcements[side] = inList(quick.reinforcements[side]);
}

/** The first stretch of it that is left. */
function cutRoute(hexes: HexId[], isGone: (hex: HexId) => boolean): void {
  while (hexes[0] && isGone(hexes[0])) hexes.shift();
  if (hexes.some(isGone)) hexes.splice(hexes.findIndex(isGone));
}

/** Takes hexes out of a mission or a quick battle. An entry goes with its last hex, and both bases with either. */
export function dropFromModules({ modules: { contacts, quick } }: Editable, isGone: (hex: HexId) => boolean): void {
  for (const hexes of [contacts?.foxholes, contacts?.zone, quick?.centre, quick?.fuel, quick?.kits])
    removeFrom(hexes ?? [], isGone);
  if (quick?.bases && Object.values(quick.bases).some(isGone)) quick.bases = undefined;
  if (!contacts) return;
  const { markers, timetable, routes, packages } = contacts;
  for (const { hexes } of [...markers, ...timetable]) removeFrom(hexes, isGone);
  for (const { hexes } of routes) cutRoute(hexes, isGone);
  for (const list of [markers, timetable, routes]) removeFrom<{ hexes: HexId[] }>(list, ({ hexes }) => !hexes[0]);
  if (contacts.zone?.length === 0) contacts.zone = undefined;
  for (const parcel of packages) {
    removeFrom(parcel.at ?? [], isGone);
    if (parcel.at?.length === 0) parcel.at = undefined;
  }
}
