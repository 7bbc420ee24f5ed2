import { givesDirections } from '../scenario/contacts-checks.ts';
import { BEARINGS, contactsSchema, type DieTable, type Mission } from '../scenario/contacts-schema.ts';
import { type Editable, removeFrom } from './design.ts';
import { freshName, provisionalId } from './ids.ts';
import { rollOf } from './tables.ts';

/** Gives section 17's settings, having switched it on if it was off. */
export function needMission({ modules }: Editable): Mission {
  modules.contacts ??= contactsSchema.parse({});
  return modules.contacts;
}

/** A row may give a table or a package, so no two of either share an id. */
const resultId = ({ tables, packages }: Mission): string => provisionalId([...tables, ...packages]);

export function addTable(mission: Mission, like?: DieTable): DieTable {
  const { die, rows } = like ?? { die: 10, rows: [{ roll: rollOf(1, 10), result: 'nothing' }] };
  const name = like ? `${like.name} (copy)` : freshName(mission.tables, 'Table');
  const table = { id: resultId(mission), name, die, rows: rows.map((row) => ({ ...row })) };
  mission.tables.push(table);
  return table;
}

/** 17.4: an even chance of each. */
export function addDirections(mission: Mission): void {
  const rows = BEARINGS.map((result, below) => ({ roll: below + 1, result }));
  mission.direction = Object.assign(addTable(mission), { name: 'Direction', die: rows.length, rows }).id;
}

/** A mission with enough in it to be painted and played. */
export function beginMission(sheet: Editable): void {
  const mission = needMission(sheet);
  addTable(mission).name = 'Contact';
  addDirections(mission);
}

/** The id of a table for a new marker, attack or band of turns, which is made if there is none. */
export function usualTable(mission: Mission): string {
  return (mission.tables.find((table) => !givesDirections(table)) ?? addTable(mission)).id;
}

/** Tables replace those of the same id, in their places. */
export function mergeTables(sheet: Editable, tables: readonly DieTable[]): void {
  const mission = needMission(sheet);
  mission.tables = [...new Map([...mission.tables, ...tables].map((table) => [table.id, table])).values()];
}

function blankRows({ tables }: Mission, id: string): void {
  for (const row of tables.flatMap(({ rows }) => rows)) if (row.result === id) row.result = 'nothing';
}

/** Whatever rolled on it goes too, and a row that led to it gives nothing. */
export function removeTable(mission: Mission, id: string): void {
  removeFrom(mission.tables, (it) => it.id === id);
  for (const list of [mission.markers, mission.timetable, mission.headquarters])
    removeFrom<{ table: string }>(list, ({ table }) => table === id);
  if (mission.direction === id) mission.direction = undefined;
  blankRows(mission, id);
}

export function addPackage(mission: Mission): void {
  mission.packages.push({ id: resultId(mission), name: freshName(mission.packages, 'Package'), units: [], range: 4 });
}

/** A row that gave it gives nothing. */
export function removePackage(mission: Mission, id: string): void {
  removeFrom(mission.packages, (it) => it.id === id);
  blankRows(mission, id);
}

/** 17.3: the counter mix grows until it can bring the whole package. */
export function enlist(mission: Mission, index: number, type: string): void {
  const { units = [] } = mission.packages[index] ?? {};
  units.push(type);
  const had = Object.hasOwn(mission.mix, type) ? mission.mix[type] : 0;
  mission.mix = { ...mission.mix, [type]: Math.max(had ?? 0, units.filter((it) => it === type).length) };
}

export function addAgency({ support }: Mission): void {
  const [id, name] = [provisionalId(support), freshName(support, 'Agency')];
  support.push({ id, name, arm: 'mortars', shell: 'he', attack: 16, missions: 3, needs: 3 });
}

export function removeAgency({ support }: Mission, id: string): void {
  removeFrom(support, (it) => it.id === id);
  for (const agency of support) if (agency.handOff === id) agency.handOff = undefined;
}

/** 17.6: it follows the side's last band, or else covers the whole game. */
export function addBand(mission: Mission, turns: number): void {
  const last = mission.headquarters.at(-1);
  const goesOn = last && last.to < turns;
  const side = goesOn ? last.side : last?.side === 'allied' ? 'german' : 'allied';
  mission.headquarters.push({ side, from: goesOn ? last.to + 1 : 1, to: turns, table: usualTable(mission) });
}
