import { hexesApart } from '../hex/grid.ts';
import type { HexId } from '../hex/id.ts';
import { cellsBetween } from '../hex/line.ts';
import { screenBetween } from '../modules/rule-hooks.ts';
import type { Board, Hex } from '../scenario/board.ts';
import { derived } from './indexes.ts';
import { no, type Refusal } from './refusal.ts';

/** Woods and towns stand a level high (5.3) and conceal what is in them (5.4). */
export function isCover({ terrain }: Hex): boolean {
  return terrain === 'woods' || terrain === 'town';
}

/** 5.3, in half levels and multiplied through by a + b, so that it stays in whole numbers. */
function blocks(hex: Hex, from: Hex, to: Hex): boolean {
  const [a, b] = [hexesApart(from, hex), hexesApart(hex, to)];
  const top = hex.level + Number(isCover(hex));
  return 2 * top * (a + b) >= (2 * from.level + 1) * b + (2 * to.level + 1) * a;
}

/** The hexes that block sight between two others, the nearest to `from` first. */
export function blockersBetween(board: Board, from: HexId, to: HexId): Hex[] {
  const [start, end] = [board.hex(from), board.hex(to)];
  return cellsBetween(board.grid, start, end)
    .map(({ id }) => board.hex(id))
    .filter((hex) => blocks(hex, start, end))
    .sort((a, b) => hexesApart(start, a) - hexesApart(start, b));
}

const [UNKNOWN, CLEAR, BLOCKED] = [0, 1, 2];
const sightTableOf = derived((board: Board) => board.hexes.map((): Uint8Array | null => null));

/** 5.1 */
export function sees(board: Board, from: HexId, to: HexId): boolean {
  const table = sightTableOf(board);
  const row = board.hex(from).index;
  const column = board.hex(to).index;
  table[row] ??= new Uint8Array(board.hexes.length);
  const answers = table[row];
  if (answers[column] === UNKNOWN) {
    const isClear =
      !screenBetween(board, board.hex(from), board.hex(to)) && blockersBetween(board, from, to).length === 0;
    answers[column] = isClear ? CLEAR : BLOCKED;
  }
  return answers[column] === CLEAR;
}

export function whyUnseen(board: Board, { name, hex: from }: { name: string; hex: HexId }, hex: HexId): Refusal | null {
  if (sees(board, from, hex)) return null;
  const screen = screenBetween(board, board.hex(from), board.hex(hex));
  if (screen) return no(screen.rule, `${name} cannot see ${hex} ${screen.what}.`);
  const blocker = blockersBetween(board, from, hex)[0];
  const what = blocker && isCover(blocker) ? blocker.terrain : 'high ground';
  return no('5.3', `${name} cannot see ${hex} past the ${what} in ${blocker?.id}.`);
}
