import { type Match, playOut, tableFor } from '../../match/match.ts';
import type { Table } from '../../table/table.ts';
import { FIRST_WAVE } from './first-game.ts';

/** With this seed a DD tank sinks, shells stray, the Crab flails and the fort falls. */
const MATCH: Match = { games: 1, seed: 13, allied: 'regular', german: 'regular' };

/** A finished First Wave between two computers, the same every time, for a class to step through. */
export function demonstration(): Table {
  return playOut(tableFor(FIRST_WAVE, MATCH, 0), MATCH).table;
}
