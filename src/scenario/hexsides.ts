import { type Hexside, hexesBeside } from '../hex/hexside.ts';
import { HEX_ID, hexesIn } from '../hex/id.ts';
import type { Board } from './board.ts';
import type { InputIssue } from './input-error.ts';
import type { MapDocument } from './schema.ts';

/** 14.1: what lies along hexsides, by its field in a map. */
export const BARRIERS = ['hedges', 'wire'] as const;
export type Barrier = (typeof BARRIERS)[number];

/** Why a name, in either order, is not a hexside between two land hexes. */
export function whyNoHexside(board: Board, name: string): string | null {
  const pair = hexesBeside(name);
  if (!pair.every((hex) => HEX_ID.test(hex))) {
    return `"${name}" is not a hexside; join two hexes with a plain hyphen and no spaces, as in B4-C4`;
  }
  const stray = pair.find((hex) => !board.has(hex));
  if (stray) return `${stray} is not on the map`;
  if (board.distance(...pair) !== 1) return `${pair[0]} is not next to ${pair[1]}`;
  const sea = pair.find((hex) => board.hex(hex).terrain === 'sea');
  return sea ? `${sea} is sea` : null;
}

export function* hexsideIssues(board: Board, map: MapDocument): Generator<InputIssue> {
  for (const field of BARRIERS) {
    for (const [index, run] of (map[field] ?? []).entries()) {
      for (const message of hexesIn(run).map((name) => whyNoHexside(board, name))) {
        if (message) yield { path: `map.${field}[${index}]`, message };
      }
    }
  }
}

/** The hexsides in a map's list, each once. The list has been checked. */
export function hexsidesIn(board: Board, runs: readonly string[] = []): Hexside[] {
  return [...new Set(runs.flatMap(hexesIn).map((name) => board.hexside(...hexesBeside(name))))];
}

/** Hexsides as a map lists them: an entry for each row of hexes. */
export function runsOf(board: Board, hexsides: Iterable<Hexside>): string[] {
  const ends = [...hexsides].map((hexside) => hexesBeside(hexside).map((id) => board.hex(id)));
  const runs: string[][] = [];
  for (const [a, b] of ends.sort(
    (x, y) => (x[0]?.index ?? 0) - (y[0]?.index ?? 0) || (x[1]?.index ?? 0) - (y[1]?.index ?? 0),
  )) {
    if (a && b) runs[a.row] = [...(runs[a.row] ?? []), `${a.id}-${b.id}`];
  }
  return runs.filter(Boolean).map((run) => run.join(' '));
}
