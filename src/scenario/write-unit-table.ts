import Papa from 'papaparse';
import type { UnitType } from './schema.ts';
import { AMBIGUOUS_NUMBER, ESCAPED_COLUMN, escapeCell, UNIT_COLUMNS } from './unit-row.ts';

/** Without it, Excel reads UTF-8 as the system's code page. */
const BYTE_ORDER_MARK = '\uFEFF';

/** What a spreadsheet would take for a formula or its own apostrophe, and what the reader would trim or change. */
const FRAGILE = /^[=+\-@＝＋－＠'\s]|\s$|\r/;
/** Such as 007 or 1/6, which a spreadsheet would rewrite as a number or a date. */
const FIGURES = /^(?![1-9]\d{0,9}$)[\d.,:/%-]+$/;

const isFragile = (text: string): boolean => FRAGILE.test(text) || FIGURES.test(text);
const needsEscape = ({ id, name, picture = '' }: UnitType): boolean => [id, name, picture].some(isFragile);

function cellFor(value: UnitType[keyof UnitType] = ''): string {
  if (typeof value === 'string') return isFragile(value) ? escapeCell(value) : value;
  if (typeof value === 'number') return AMBIGUOUS_NUMBER.test(String(value)) ? `${value}0` : String(value);
  return value.join(' ');
}

/** CSV, to be saved as UTF-8, from which `parseUnitTable` reads the same types. */
export function writeUnitTable(types: readonly UnitType[]): string {
  const hasEscapes = types.some(needsEscape);
  const header = [...UNIT_COLUMNS, ...(hasEscapes ? [ESCAPED_COLUMN] : [])];
  const rows = types.map((type) => [
    ...UNIT_COLUMNS.map((column) => cellFor(type[column])),
    ...(hasEscapes ? [needsEscape(type) ? 'yes' : ''] : []),
  ]);
  const quotes = (cell: string): boolean => /[;\t]/.test(cell);
  return `${BYTE_ORDER_MARK}${Papa.unparse([header, ...rows], { quotes })}\r\n`;
}
