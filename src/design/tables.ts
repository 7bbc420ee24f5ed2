import { type DieTable, MOST_SIDES } from '../scenario/contacts-schema.ts';
import { type Row, rowsByFace, spanOf } from '../scenario/die-table.ts';

export function rollOf(first: number, last: number): Row['roll'] {
  return first === last ? first : `${first}-${last}`;
}

function widthOf(row: Row): number {
  const [first, last] = spanOf(row);
  return Math.abs(last - first) + 1;
}

/** How many of the die's faces a row takes. */
export function facesOf({ die }: DieTable, row: Row): number {
  const [first, last] = spanOf(row);
  return Math.max(Math.min(last, die) - Math.max(first, 1) + 1, 0);
}

/** Gives the rows these last faces, as nearly as they can have them with a face or more each. */
function endAt(table: DieTable, lastOf: (rows: readonly Row[], index: number) => number): void {
  const rows = table.rows.map((row) => ({ ...row })).sort((a, b) => spanOf(a)[0] - spanOf(b)[0]);
  const die = Math.max(table.die, rows.length);
  let last = 0;
  const dealt = rows.map(({ result }, index) => {
    const [first, most] = [last + 1, die - (rows.length - 1 - index)];
    last = index === rows.length - 1 ? die : Math.min(Math.max(lastOf(rows, index), first), most);
    return { roll: rollOf(first, last), result };
  });
  Object.assign(table, { die, rows: dealt });
}

/** Each row keeps its last face if it can, and begins where the one before it ends. */
export function closeGaps(table: DieTable): void {
  endAt(table, (rows, index) => spanOf(rows[index] as Row)[1]);
}

/** Each row keeps its share of the rolls, as nearly as the die allows. */
export function spreadRows(table: DieTable): void {
  const total = (rows: readonly Row[]): number => rows.reduce((sum, row) => sum + widthOf(row), 0);
  endAt(table, (rows, index) => Math.round((table.die * total(rows.slice(0, index + 1))) / total(rows)));
}

/**
 * Gives the new row's place. It takes the first faces that have no row; or else the last face of the widest row; or else
 * a new face of the die.
 */
export function addRow(table: DieTable, result: string): number {
  const [{ rows }, takers] = [table, rowsByFace(table)];
  const insert = (first: number, last: number): number => {
    const place = rows.findLastIndex((row) => spanOf(row)[0] < first) + 1;
    rows.splice(place, 0, { roll: rollOf(first, last), result });
    return place;
  };
  const gap = takers.findIndex(({ length }) => length === 0);
  if (gap >= 0) {
    const end = takers.findIndex(({ length }, below) => below > gap && length > 0);
    return insert(gap + 1, end < 0 ? table.die : end);
  }
  const widest = rows.reduce((best, row) => (widthOf(row) > widthOf(best) ? row : best));
  const [first, last] = spanOf(widest);
  if (last > first) {
    widest.roll = rollOf(first, last - 1);
    return insert(last, last);
  }
  table.die = Math.min(table.die + 1, MOST_SIDES);
  return insert(table.die, table.die);
}
