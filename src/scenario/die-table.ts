import type { DieTable } from './contacts-schema.ts';

export type Row = DieTable['rows'][number];

export function spanOf({ roll }: Pick<Row, 'roll'>): [first: number, last: number] {
  const [first = 0, last = first] = String(roll).split(/[-–]/).map(Number);
  return [first, last];
}

/** For each face from 1 up, the places of the rows that take it. */
export function rowsByFace({ die, rows }: DieTable): number[][] {
  const spans = rows.map(spanOf);
  return Array.from({ length: die }, (_, below) =>
    spans.flatMap(([first, last], row) => (first <= below + 1 && below < last ? row : [])),
  );
}

/** The table has been checked. */
export function resultOn({ rows }: DieTable, face: number): string {
  return (rows.find((row) => spanOf(row)[0] <= face && face <= spanOf(row)[1]) as Row).result;
}

/** "2, 4-6", from numbers that rise. */
export function inRuns(numbers: readonly number[]): string {
  const textOf = (it: number, at: number): string =>
    numbers[at - 1] === it - 1 ? (numbers[at + 1] === it + 1 ? '' : `-${it}`) : `, ${it}`;
  return numbers.map(textOf).join('').slice(2);
}

/** 17.1: every face of the die has one row, and every row some face. `row` is the one at fault, if one is. */
export function tableFaults(table: DieTable): { row?: number; message: string }[] {
  const [{ name, die, rows }, takers] = [table, rowsByFace(table)];
  const facesWhere = (test: (rows: number[]) => boolean): string => {
    const faces = takers.flatMap((it, below) => (test(it) ? below + 1 : []));
    return faces.length > 0 ? `${faces.length > 1 ? 'faces' : 'face'} ${inRuns(faces)}` : '';
  };
  const faults = rows.flatMap((it, row) => {
    const [[first, last], doubled] = [spanOf(it), facesWhere((all) => all.indexOf(row) > 0)];
    const message =
      (first > last && `${it.roll} runs backwards`) ||
      ((first < 1 || last > die) && `a die of ${die} sides cannot roll ${it.roll}`) ||
      (doubled && `"${name}" has more than one row for ${doubled} (17.1)`);
    return message ? { row, message } : [];
  });
  const missing = facesWhere(({ length }) => length === 0);
  return missing ? [...faults, { message: `"${name}" has no row for ${missing} of its ${die} (17.1)` }] : faults;
}
