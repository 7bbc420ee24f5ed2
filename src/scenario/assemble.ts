import { InputError } from './input-error.ts';
import { LIMITS, overLimit } from './limits.ts';
import { type Locate, located, locator } from './locate.ts';
import { MAP_FAULT, parseMap } from './map-document.ts';
import { type ReadRelative, readNamed, relativeTo } from './named-file.ts';
import type { MapDocument } from './schema.ts';
import { isRecord } from './shape.ts';
import { draftTables, TABLES_FAULT } from './table-file.ts';
import { isTiled, parseTiled } from './tiled.ts';
import { unitTableEntries } from './unit-table.ts';
import { parseYaml } from './yaml.ts';

export type { ReadRelative };

const TABLES = ['modules', 'contacts', 'tables'];

export const SCENARIO_FAULT = 'The scenario cannot be used';

/** A scenario's document once it is self-contained, and where each part of it was written. */
export interface Assembly {
  readonly document: unknown;
  readonly locate: Locate;
}

function namedMap(path: string, read: ReadRelative): MapDocument {
  const text = readNamed(read, path, 'map');
  if (isTiled(text, path)) return parseTiled(text, path, relativeTo(path, read));
  return located(MAP_FAULT, locator(text, path), () => parseMap(parseYaml(text, path)));
}

function unitTypesIn(entries: readonly unknown[], read: ReadRelative, locate: Locate): Assembly[] {
  if (entries.filter((entry) => typeof entry === 'string').length > LIMITS.unitTables) {
    throw new InputError(SCENARIO_FAULT, [{ path: 'unitTypes', message: overLimit(LIMITS.unitTables, 'unit tables') }]);
  }
  return entries.flatMap((entry, index): Assembly[] => {
    if (typeof entry !== 'string') {
      return [{ document: entry, locate: (keys) => locate(['unitTypes', String(index), ...keys]) }];
    }
    return unitTableEntries(readNamed(read, entry, `unitTypes[${index}]`), entry).map(({ type, row }) => ({
      document: type,
      locate: ([column = 'id']) => ({ file: entry, path: `row ${row}, column ${column}` }),
    }));
  });
}

/** 17.1: a mission's tables, of which any may be a file that lists some under `tables`. */
function dieTablesIn(entries: readonly unknown[], read: ReadRelative, locate: Locate): Assembly[] {
  if (entries.filter((entry) => typeof entry === 'string').length > LIMITS.tableFiles) {
    throw new InputError(SCENARIO_FAULT, [{ path: TABLES.join('.'), message: overLimit(LIMITS.tableFiles, 'files') }]);
  }
  return entries.flatMap((entry, index): Assembly[] => {
    if (typeof entry !== 'string')
      return [{ document: entry, locate: (keys) => locate([...TABLES, String(index), ...keys]) }];
    const text = readNamed(read, entry, `${TABLES.join('.')}[${index}]`);
    const within = locator(text, entry);
    return located(TABLES_FAULT, within, () => draftTables(parseYaml(text, entry))).map((table, place) => ({
      document: table,
      locate: (keys) => within(['tables', String(place), ...keys]),
    }));
  });
}

/** Reads the map, unit tables and die tables that a scenario file names. `locate` is for the file itself. */
export function assemble(document: unknown, read: ReadRelative, locate: Locate): Assembly {
  if (!isRecord(document)) return { document, locate };
  return located(SCENARIO_FAULT, locate, () => {
    const { map, unitTypes, modules } = document;
    const mission =
      isRecord(modules) && isRecord(modules.contacts) && modules.contacts.tables ? modules.contacts : null;
    const tables = mission ? dieTablesIn([mission.tables].flat(), read, locate) : [];
    const types = unitTypes ? unitTypesIn([unitTypes].flat(), read, locate) : [];
    return {
      document: {
        ...document,
        ...(typeof map === 'string' && { map: namedMap(map, read) }),
        ...(Boolean(unitTypes) && { unitTypes: types.map((type) => type.document) }),
        ...(mission && {
          modules: { ...(modules as object), contacts: { ...mission, tables: tables.map((it) => it.document) } },
        }),
      },
      locate: (keys) => {
        const type = keys[0] === 'unitTypes' ? types[Number(keys[1])] : undefined;
        const table = TABLES.every((key, depth) => keys[depth] === key) ? tables[Number(keys[3])] : undefined;
        return type?.locate(keys.slice(2)) ?? table?.locate(keys.slice(4)) ?? locate(keys);
      },
    };
  });
}

/** As `assemble`, for a document that came from no file. */
export function assembleScenario(document: unknown, read: ReadRelative): unknown {
  return assemble(document, read, () => ({})).document;
}
