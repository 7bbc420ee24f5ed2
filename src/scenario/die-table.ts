import type { DieTable } from './contacts-schema.ts';

type Row = DieTable['rows'][number];

export function spanOf({ roll }: Pick<Row, 'roll'>): [first: number, last: number] {
  const [first = 0, last = first] = String(roll).split(/[-–]/).map(Number);
  return [first, last];
}

function rowsFor({ rows }: DieTable, face: number): Row[] {
  return rows.filter((row) => spanOf(row)[0] <= face && face <= spanOf(row)[1]);
}

/** The table has been checked. */
export function resultOn(table: DieTable, face: number): string {
  return (rowsFor(table, face)[0] as Row).result;
}

const named = (faces: readonly number[]): string => `${faces.length > 1 ? 'faces' : 'face'} ${faces.join(', ')}`;

/** 17.1: every face of the die has one row, and every row some face. `row` is the one at fault, if one is. */
export function tableFaults(table: DieTable): { row?: number; message: string }[] {
  const { name, die, rows } = table;
  const faces = Array.from({ length: die }, (_, index) => index + 1);
  const missing = faces.filter((face) => rowsFor(table, face).length === 0);
  const doubled = faces.filter((face) => rowsFor(table, face).length > 1);
  const strays = rows.flatMap((it, row) => {
    const [first, last] = spanOf(it);
    if (first > last) return { row, message: `${it.roll} runs backwards` };
    return first < 1 || last > die ? { row, message: `a die of ${die} sides cannot roll ${it.roll}` } : [];
  });
  return [
    ...strays,
    ...(missing.length > 0 ? [{ message: `"${name}" has no row for ${named(missing)} of its ${die} (17.1)` }] : []),
    ...(doubled.length > 0 ? [{ message: `"${name}" has more than one row for ${named(doubled)} (17.1)` }] : []),
  ];
}
