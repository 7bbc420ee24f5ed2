import { type Hexside, hexesBeside } from '../hex/hexside.ts';
import { type HexId, hexesIn } from '../hex/id.ts';
import type { Board } from '../scenario/board.ts';
import { BARRIERS, type Barrier, hexsidesIn, runsOf, whyNoHexside } from '../scenario/hexsides.ts';
import { plantedHedges } from '../scenario/planting.ts';
import type { Editable } from './design.ts';

/** 14.1 */
export function mayLieOn(board: Board, barrier: Barrier, hexside: Hexside): boolean {
  const [near, far] = hexesBeside(hexside);
  return whyNoHexside(board, hexside) === null && (barrier === 'wire' || !board.hex(near).roadTo.includes(far));
}

/** Gives the bocage rules' settings, having switched them on if they were off. */
export function needBocage({ modules }: Editable): NonNullable<Editable['modules']['bocage']> {
  modules.bocage ??= { crossing: 'banks', positions: [] };
  return modules.bocage;
}

/** The hedges, the wire and the prepared positions go with the rules. */
export function dropBocage({ map, modules }: Editable): void {
  for (const barrier of BARRIERS) delete map[barrier];
  delete modules.bocage;
}

/** Adds some hexsides, as far as they can take it, and clears others. `board` has the sheet's hexes and roads. */
export function changeBarrier(
  sheet: Editable,
  board: Board,
  barrier: Barrier,
  { add = [], clear = [] }: { add?: readonly Hexside[]; clear?: readonly Hexside[] },
): void {
  const all = new Set(hexsidesIn(board, sheet.map[barrier]));
  const added = add.filter((hexside) => !all.has(hexside) && mayLieOn(board, barrier, hexside));
  const cleared = clear.filter((hexside) => all.delete(hexside));
  if (added.length + cleared.length === 0) return;
  const runs = runsOf(board, new Set([...all, ...added]));
  sheet.map[barrier] = runs.length > 0 ? runs : undefined;
  if (added.length > 0) needBocage(sheet);
}

/** 14.1: adds the hedges that the game would plant. */
export function plant(sheet: Editable, board: Board): void {
  changeBarrier(sheet, board, 'hedges', { add: plantedHedges(board) });
}

/** Takes hedges and wire from every side of the hexes that are no longer land. */
export function cutBarriers({ map }: Editable, isCut: (hex: HexId) => boolean): void {
  const stands = (hexside: string): boolean => !hexesBeside(hexside).some(isCut);
  for (const barrier of BARRIERS) {
    const runs = (map[barrier] ?? []).map(hexesIn);
    if (runs.flat().every(stands)) continue;
    const left = runs.map((run) => run.filter(stands).join(' ')).filter(Boolean);
    map[barrier] = left.length > 0 ? left : undefined;
  }
}
