import type { Chit, ChitGroup } from './chit.ts';
import { inBatches, type Size } from './paper.ts';

/** The side of the largest square inside a hex, as a share of the hex's width. */
const INSCRIBED = Math.sqrt(3) - 1;
const LARGEST_COUNTER = 25;

/** The room above a block for its title. */
const HEADING = 8;

/** Rows of chits that touch, so that one cut serves two. */
export interface Block {
  readonly title: string;
  /** Of its first row. */
  readonly top: number;
  readonly rows: readonly (readonly Chit[])[];
}

export function counterSizeFor(hexSize: number): number {
  return Math.min(Math.floor(2 * hexSize * INSCRIBED) / 2, LARGEST_COUNTER);
}

/** The blocks of each sheet. A group that does not fit goes on overleaf. */
export function counterSheetsOf(groups: readonly ChitGroup[], room: Size, size: number): Block[][] {
  const sheets: Block[][] = [];
  let used = room.height;
  for (const { title, chits } of groups) {
    const waiting = inBatches(chits, Math.floor(room.width / size));
    while (waiting.length > 0) {
      if (used + HEADING + size > room.height) {
        sheets.push([]);
        used = 0;
      }
      const top = used + HEADING;
      const rows = waiting.splice(0, Math.max(1, Math.floor((room.height - top) / size)));
      sheets.at(-1)?.push({ title, top, rows });
      used = top + rows.length * size;
    }
  }
  return sheets;
}
