/** A hex's name, such as "B4": row letters from the north, then its number from the west (1.1). */
export type HexId = string;

export const HEX_ID = /^[A-Z]{1,2}[1-9]\d{0,2}$/;

const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';

/** Rows and columns count from 0. */
export function rowLetters(row: number): string {
  const last = LETTERS.charAt(row % LETTERS.length);
  return row < LETTERS.length ? last : rowLetters(Math.floor(row / LETTERS.length) - 1) + last;
}

export function hexId(row: number, column: number): HexId {
  return `${rowLetters(row)}${column + 1}`;
}

/** The ids in a list as someone would type it, whether or not they are hexes. */
export function hexesIn(typed: string): HexId[] {
  return typed.toUpperCase().match(/[^\s,;]+/g) ?? [];
}
