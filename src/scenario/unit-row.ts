import { type UnitType, unitTypeSchema } from './schema.ts';
import { inPlainWords } from './shape.ts';

/** A row's cell as written, by the name of its column; empty if there is none. */
export type Cells = (column: string) => string;

export interface CellFault {
  readonly column: string;
  readonly message: string;
}

export const REQUIRED_COLUMNS = ['id', 'name', 'side', 'kind', 'attack', 'class', 'range', 'defence', 'move'] as const;
export const UNIT_COLUMNS = [...REQUIRED_COLUMNS, 'abilities', 'picture'] as const;
/** `yes` in a row whose text cells may have been through `escapeCell`. Elsewhere an apostrophe is part of the text. */
export const ESCAPED_COLUMN = 'escaped';

/** Such as 1,234 or 1.234, which one country reads as a thousand times what another does. */
export const AMBIGUOUS_NUMBER = /^[1-9]\d{0,2}[.,]\d{3}$/;

const SYNONYMS = new Map([
  ['british', 'allied'],
  ['allies', 'allied'],
  ['germans', 'german'],
  ['armor', 'armour'],
  ['defense', 'defence'],
]);

/** Without full-width forms, odd spaces or invisible characters. */
const plain = (cell: string): string =>
  cell
    .normalize('NFKC')
    .replace(/\p{Cf}/gu, '')
    .trim();

/** A heading or a word of the rules, as the rules spell it. */
export function keywordIn(cell: string): string {
  const word = plain(cell).toLowerCase();
  return SYNONYMS.get(word) ?? word;
}

/** An apostrophe keeps a cell as text. A carriage return is spelt out, since line ends do not survive. */
export function escapeCell(text: string): string {
  return `'${text.replaceAll('\\', '\\\\').replaceAll('\r', '\\r')}`;
}

function unescapeCell(cell: string): string {
  return cell.slice(1).replace(/\\([\\r])/g, (_, letter) => (letter === 'r' ? '\r' : '\\'));
}

/** Text that is no plain number stays text, so that the schema names it. */
function numberIn(cell: string): number | string {
  const isNumber = /^-?(\d+([.,]\d+)?|[.,]\d+)(e[+-]?\d+)?$/i.test(cell) && !AMBIGUOUS_NUMBER.test(cell);
  return isNumber ? Number(cell.replace(',', '.')) : cell;
}

function fieldsIn(cell: Cells): unknown {
  const isEscaped = keywordIn(cell(ESCAPED_COLUMN)) === 'yes';
  const text: Cells = (column) =>
    isEscaped && cell(column).startsWith("'") ? unescapeCell(cell(column)) : cell(column).trim();
  const range = plain(cell('range'));
  const abilities = keywordIn(cell('abilities'))
    .replace(/long[\s\p{Pd}]range/gu, 'long-range')
    .split(/[\s,;]+/);
  if (range.endsWith('*')) abilities.unshift('long-range');
  return {
    id: text('id'),
    name: text('name'),
    side: keywordIn(cell('side')),
    kind: keywordIn(cell('kind')),
    attack: numberIn(plain(cell('attack'))),
    class: plain(cell('class')).toUpperCase(),
    range: numberIn(range.replace(/\*$/, '').trim()),
    defence: numberIn(plain(cell('defence'))),
    move: numberIn(plain(cell('move'))),
    abilities: [...new Set(abilities.filter(Boolean))],
    ...(text('picture') && { picture: text('picture') }),
  };
}

function causeOf(written: string, message: string): string {
  if (written === '') return 'is empty';
  const figure = written.replace(/\*$/, '');
  if (!AMBIGUOUS_NUMBER.test(figure)) return message;
  const [whole, decimal] = [figure.replace(/[.,]/, ''), Number(figure.replace(',', '.'))];
  const small = AMBIGUOUS_NUMBER.test(String(decimal)) ? `${decimal}0` : decimal;
  return `"${written}" could be thousands or a decimal; write ${whole} or ${small}`;
}

/** The unit type in a row of a unit table, or what is wrong with its cells. */
export function unitTypeIn(cell: Cells): UnitType | CellFault[] {
  const parsed = unitTypeSchema.safeParse(fieldsIn(cell), { error: inPlainWords });
  if (parsed.success) return parsed.data;
  return parsed.error.issues.map(({ path, message }) => {
    const column = String(path[0]);
    return { column, message: causeOf(plain(cell(column)), message) };
  });
}
