import { assemble, type ReadRelative, SCENARIO_FAULT } from './assemble.ts';
import type { DieTable } from './contacts-schema.ts';
import { InputError } from './input-error.ts';
import { LIMITS, refuseOverBytes } from './limits.ts';
import { located, locator } from './locate.ts';
import { MAP_FAULT, parseMap } from './map-document.ts';
import type { Scenario } from './scenario.ts';
import type { MapDocument, ScenarioDocument, UnitType } from './schema.ts';
import { isRecord } from './shape.ts';
import { nearest } from './suggest.ts';
import { draftTables, parseTables, TABLES_FAULT } from './table-file.ts';
import { isTiled, parseTiled } from './tiled.ts';
import { isUnitTable, parseUnitTable } from './unit-table.ts';
import { parseDraft, parseWritten } from './written-scenario.ts';
import { parseYaml } from './yaml.ts';

type Contents<Whole> =
  | { readonly kind: 'units'; readonly unitTypes: UnitType[] }
  | { readonly kind: 'map'; readonly map: MapDocument }
  | { readonly kind: 'tables'; readonly tables: DieTable[] }
  | { readonly kind: 'scenario'; readonly scenario: Whole };

export type FileContents = Contents<Scenario>;
export type DraftContents = Contents<ScenarioDocument>;

function refuse(file: string, message: string): never {
  throw new InputError(`${file} cannot be used`, [{ path: '', message, file, line: 1 }]);
}

function isTable(name: string, text: string): boolean {
  return /\.(csv|tsv|xlsx|ods)$/i.test(name) || (!/\.(ya?ml|json)$/i.test(name) && isUnitTable(text));
}

const MAP_FIELDS = ['terrain', 'elevation', 'roads', 'hedges', 'wire', 'places'];

/** It is no scenario, and has one of these fields, however misspelt. */
function isPartWith(document: Record<string, unknown>, fields: readonly string[]): boolean {
  if (['map', 'turns', 'units', 'unitTypes'].some((field) => field in document)) return false;
  return Object.keys(document).some((key) => nearest(key, fields));
}

function fieldsIn(name: string, text: string): Record<string, unknown> {
  const document = parseYaml(text, name);
  if (document === null) refuse(name, 'it is empty');
  if (!isRecord(document)) {
    refuse(name, 'it has neither the fields of a scenario or map, such as "turns: 10", nor the header of a unit table');
  }
  const other = ['lesson', 'save'].find((mark) => document[mark] === 'h-hour');
  return other ? refuse(name, `it is a ${other}, not a scenario, map or unit table`) : document;
}

function contentsOf<Whole>(
  name: string,
  text: string,
  read: ReadRelative,
  parse: (document: unknown) => Whole,
  tablesIn: (document: unknown) => DieTable[],
): Contents<Whole> {
  refuseOverBytes(`${name} cannot be read`, text.length, LIMITS.fileBytes);
  if (isTiled(text, name)) return { kind: 'map', map: parseTiled(text, name, read) };
  if (isTable(name, text)) return { kind: 'units', unitTypes: parseUnitTable(text, name) };
  const fields = fieldsIn(name, text);
  const within = locator(text, name);
  if (isPartWith(fields, MAP_FIELDS)) return { kind: 'map', map: located(MAP_FAULT, within, () => parseMap(fields)) };
  if (isPartWith(fields, ['tables']))
    return { kind: 'tables', tables: located(TABLES_FAULT, within, () => tablesIn(fields)) };
  const { document, locate } = assemble(fields, read, within);
  return { kind: 'scenario', scenario: located(SCENARIO_FAULT, locate, () => parse(document)) };
}

/** The scenario that the file `name` was found to hold. Throws an InputError if it held something else. */
export function scenarioOf<Whole>(name: string, contents: Contents<Whole>): Whole {
  if (contents.kind === 'scenario') return contents.scenario;
  const what = { map: 'map', units: 'unit table', tables: 'file of tables' }[contents.kind];
  return refuse(name, `it is a ${what}, not a scenario`);
}

/** Reads a unit table, a map, tables or a scenario, telling which from its name and text. Throws an InputError. */
export function readFile(name: string, text: string, read: ReadRelative): FileContents {
  return contentsOf(name, text, read, parseWritten, parseTables);
}

/** As `readFile`, but a scenario need only have a sound shape and map: its references and forces may be faulty. */
export function readAsDraft(name: string, text: string, read: ReadRelative): DraftContents {
  return contentsOf(name, text, read, parseDraft, draftTables);
}
