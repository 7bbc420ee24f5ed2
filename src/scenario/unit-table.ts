import Papa from 'papaparse';
import { InputError, type InputIssue } from './input-error.ts';
import { LIMITS, overLimit } from './limits.ts';
import type { UnitType } from './schema.ts';
import { didYouMean, nearest } from './suggest.ts';
import { type Cells, ESCAPED_COLUMN, keywordIn, REQUIRED_COLUMNS, UNIT_COLUMNS, unitTypeIn } from './unit-row.ts';

type Row = readonly string[];

export interface TableEntry {
  readonly type: UnitType;
  /** As a spreadsheet numbers it. */
  readonly row: number;
}

const REQUIRED: Row = REQUIRED_COLUMNS;
/** Any other column is refused, since a misspelt `abilities` would otherwise be lost in silence. */
const COLUMNS: Row = [...UNIT_COLUMNS, ESCAPED_COLUMN, 'notes', 'remarks', 'comments'];
const DELIMITERS = [',', ';', '\t'];

const isFilled = (cell: string): boolean => cell.trim() !== '';

function isHeader(row: Row): boolean {
  return row.filter((cell) => REQUIRED.includes(keywordIn(cell))).length >= 3;
}

function split(lines: string, delimiter: string): Papa.ParseResult<string[]> {
  const table = Papa.parse<string[]>(lines, { delimiter });
  // A spreadsheet's clipboard leaves a cell such as `"Crab" flail` as it is.
  const isBare = delimiter === '\t' && table.errors.some(({ code }) => code === 'InvalidQuotes');
  return isBare ? Papa.parse<string[]>(lines, { delimiter, fastMode: true }) : table;
}

function tableIn(text: string): Papa.ParseResult<string[]> | undefined {
  const lines = text.replace(/\r\n?/g, '\n');
  const declared = /^\uFEFF?"?sep=(.)/i.exec(lines)?.slice(1) ?? [];
  for (const delimiter of [...DELIMITERS, ...declared]) {
    const table = split(lines, delimiter);
    if (table.data.some(isHeader)) return table;
  }
  return undefined;
}

export function isUnitTable(text: string): boolean {
  return tableIn(text) !== undefined;
}

function headerFaults(header: Row): string[] {
  const named = header.filter(Boolean);
  if (named.length > LIMITS.fields) return [overLimit(LIMITS.fields, 'columns')];
  const absent = COLUMNS.filter((name) => !named.includes(name));
  const strange = named.filter((name) => !COLUMNS.includes(name));
  const meant = strange.map((name) => nearest(name, absent));
  const hintFor = (name: string): string => didYouMean(name, absent) || '; to have it ignored, head it "notes"';
  return [
    ...absent
      .filter((name) => REQUIRED.includes(name) && !meant.includes(name))
      .map((name) => `there is no "${name}" column`),
    ...strange.map((name) => `"${name}" is not a column of a unit table${hintFor(name)}`),
    ...named.filter((name, index) => named.indexOf(name) !== index).map((name) => `there are two "${name}" columns`),
  ];
}

function isTotal(row: Row, cell: Cells): boolean {
  const isLabelled = row.some((text) => /^(sub|grand )?totals?:?$/.test(keywordIn(text)));
  return isLabelled && !['side', 'kind', 'class'].some((column) => /^(?!.*total).*\p{L}/iu.test(cell(column)));
}

/** Reads from the first header down. A later header, as where two tables were pasted together, takes over. */
function* readRows(rows: readonly Row[]): Generator<TableEntry | InputIssue> {
  const rowOfId = new Map<string, number>();
  let header: Row = [];
  for (const [index, cells] of rows.entries()) {
    if (header.length === 0 ? !isHeader(cells) : !cells.some(isFilled)) continue;
    const [row, path] = [index + 1, `row ${index + 1}`];
    const cell: Cells = (column) => cells[header.indexOf(column)] ?? '';
    const type = unitTypeIn(cell);
    if (!Array.isArray(type)) {
      const earlier = rowOfId.get(type.id);
      if (earlier) yield { path: `${path}, column id`, message: `"${type.id}" is already the id of row ${earlier}` };
      else rowOfId.set(type.id, row);
      yield { type, row };
    } else if (isHeader(cells)) {
      header = cells.map(keywordIn);
      const faults = headerFaults(header);
      yield* faults.map((message) => ({ path, message }));
      if (faults.length > 0) return;
    } else if (isTotal(cells, cell)) continue;
    else if (cells.filter(isFilled).length === 1) {
      yield { path, message: `"${cells.find(isFilled)}" is alone in its row; complete the row or delete it` };
      continue;
    } else yield* type.map(({ column, message }) => ({ path: `${path}, column ${column}`, message }));
    const stray = cells.findIndex((value, column) => !header[column] && keywordIn(value) !== '');
    if (stray >= 0)
      yield { path: `${path}, column ${stray + 1}`, message: `"${cells[stray]}" is under no column heading` };
  }
}

function whyNoTable(text: string): string {
  if (text.trim() === '') return 'it is empty';
  if (text.startsWith('PK\x03\x04')) return 'it is a workbook; save the sheet as CSV, or copy and paste its cells';
  return `there is no header row (${REQUIRED.join(', ')}), parted by commas, semicolons or tabs`;
}

/** As `parseUnitTable`, with the row of each type. */
export function unitTableEntries(text: string, file: string): TableEntry[] {
  const refusal = (issues: readonly InputIssue[]): InputError =>
    new InputError(
      `${file} cannot be used`,
      issues.map((issue) => ({ ...issue, file })),
    );
  const table = tableIn(text);
  if (!table) throw refusal([{ path: '', message: whyNoTable(text) }]);
  if (table.data.length > LIMITS.entries)
    throw refusal([{ path: '', message: `it ${overLimit(LIMITS.entries, 'rows')}` }]);
  const [quote] = table.errors;
  if (quote) {
    const message = 'a quotation mark is not closed, or has text after it; inside quotes, write it twice';
    throw refusal([{ path: `row ${(quote.row ?? 0) + 1}`, message }]);
  }

  const found = [...readRows(table.data)];
  if (found.length === 0) throw refusal([{ path: '', message: 'there are no rows under the header' }]);
  const issues = found.filter((it) => 'message' in it);
  if (issues.length > 0) throw refusal(issues);
  return found.filter((it) => 'type' in it);
}

/** Reads unit types from delimited text with a header row. Throws an InputError that names `file`. */
export function parseUnitTable(text: string, file: string): UnitType[] {
  return unitTableEntries(text, file).map(({ type }) => type);
}
