import { InputError, pathText } from './input-error.ts';

/** Raising a limit is safe. Lowering one would shut out files that a release has accepted. */
export const LIMITS = {
  /** A scenario, a map or a unit table. */
  fileBytes: 1_000_000,
  saveBytes: 30_000_000,
  nesting: 20,
  aliases: 100,
  fields: 100,
  entries: 10_000,
  hexes: 20_000,
  mapSide: 500,
  unitTables: 20,
  tableFiles: 20,
  /** Of a lesson: its scenes or its games, and the hexes of all their maps. */
  scenes: 200,
  lessonHexes: 100_000,
} as const;

/** The lists, by field, whose limit is not `LIMITS.entries`. */
const ENTRIES = new Map<PropertyKey | undefined, number>([
  ['terrain', LIMITS.mapSide],
  ['elevation', LIMITS.mapSide],
  ['unitTypes', 1000],
  ['units', 2000],
  ['formations', 500],
  ['sectors', 100],
  ['steps', 50_000],
]);

export function entriesAllowed(field: PropertyKey | undefined): number {
  return ENTRIES.get(field) ?? LIMITS.entries;
}

export function overLimit(limit: number, things: string): string {
  return `is over the limit of ${limit.toLocaleString('en-GB')} ${things}`;
}

export function refuseOverBytes(subject: string, bytes: number, limit: number): void {
  if (bytes > limit) throw new InputError(subject, [{ path: '', message: `it ${overLimit(limit / 1e6, 'MB')}` }]);
}

/**
 * Throws an InputError if a document is too large to be worth reading by its schema. Every value and every character
 * counts towards `bytes` each time that it is reached, so shared and circular parts cannot make the search long.
 */
export function refuseOverLimits(subject: string, document: unknown, bytes: number): void {
  const path: PropertyKey[] = [];
  let size = 0;
  const refuse = (message: string): never => {
    throw new InputError(subject, [{ path: pathText(path), message }]);
  };
  const visit = (value: unknown): void => {
    size += typeof value === 'string' ? value.length + 1 : 1;
    refuseOverBytes(subject, size, bytes);
    if (typeof value !== 'object' || value === null) return;
    if (path.length >= LIMITS.nesting) refuse(overLimit(LIMITS.nesting, 'levels of nesting'));
    const isList = Array.isArray(value);
    const keys = isList ? value.keys() : Object.keys(value);
    const most = isList ? entriesAllowed(path.at(-1)) : LIMITS.fields;
    if ((isList ? value : (keys as string[])).length > most) refuse(overLimit(most, isList ? 'entries' : 'fields'));
    for (const key of keys) {
      path.push(key);
      visit((value as Record<PropertyKey, unknown>)[key]);
      path.pop();
    }
  };
  visit(document);
}
