import type { Node } from 'yaml';
import { asWritten, type Fields } from './as-written.ts';
import { type DieTable, tableSchema } from './contacts-schema.ts';
import { inline, lineByLine, listOf, mapOf, spaced, yamlText } from './write-yaml.ts';

const MISSION_NOTES = {
  markers: 'A unit in or next to one of these hexes rolls on its table.',
  timetable: 'On each of these turns, each of these hexes rolls on its table.',
  mix: 'The counters that packages can bring, by unit type.',
  tables: 'Each face of the die needs one row. The die has 10 sides unless it is given.',
  priorities: 'A German vehicle does the first of these that it can.',
  ammunition: 'The shots that a unit carries, by its type.',
};

const fieldByField = (value: unknown): Node => mapOf(value as Fields, inline);

function tableList(tables: unknown): Node {
  return listOf((tables as Fields[]).map((table) => mapOf(table, lineByLine)));
}

function missionField(value: unknown, name: string): Node {
  if (name === 'tables') return tableList(value);
  if (!Array.isArray(value)) return typeof value === 'object' ? fieldByField(value) : inline(value);
  return typeof value[0] === 'object' ? lineByLine(value) : inline(value);
}

/** One module's settings, less their defaults. */
export function moduleSection(settings: unknown, module: string): Node {
  const fields = settings as Fields;
  switch (module) {
    case 'bag':
      return mapOf(fields, lineByLine);
    case 'contacts':
      return spaced(mapOf(fields, missionField), MISSION_NOTES);
    case 'quick':
      return mapOf(fields, (value, name) => (name === 'reinforcements' ? fieldByField(value) : inline(value)));
    default:
      return inline(fields);
  }
}

/** A file that a mission can name among its `tables`. */
export function writeTables(tables: readonly DieTable[]): string {
  const written = tables.map((table) => asWritten(tableSchema, table));
  return yamlText(spaced(mapOf({ tables: written }, tableList), MISSION_NOTES));
}
