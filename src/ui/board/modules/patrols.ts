import type { HexId } from '../../../hex/id.ts';
import { goesOutByNight, isPatrol } from '../../../modules/recon/rule-hooks.ts';
import { isPlaced } from '../../../rules/lookup.ts';
import { sees } from '../../../rules/sight.ts';
import type { Position } from '../../../rules/state.ts';
import type { Scenario, UnitId } from '../../../scenario/scenario.ts';
import type { PatrolMark } from '../../counters/chips.ts';

/** For patrols that have no formation, in their order. */
const SPARE_COLOURS = ['#c2453a', '#3f6fa8', '#d9b13b', '#3f7d4e', '#7d5ba6'];

/** Each patrol goes by its initial, or by its number if any two share one. */
export function patrolMarksOf({ counters, formations }: Scenario): Map<UnitId, PatrolMark> {
  const patrols = counters.filter(isPatrol);
  const initials = patrols.map(({ name }) => [...name.toUpperCase()][0]);
  const areDistinct = new Set(initials).size === patrols.length;
  return new Map(
    patrols.map(({ id, formation }, place) => {
      const spare = SPARE_COLOURS[place % SPARE_COLOURS.length] as string;
      const colour = formations.find((it) => it.id === formation)?.colour ?? spare;
      return [id, { colour, letter: (areDistinct && initials[place]) || `${place + 1}` }];
    }),
  );
}

/** 15.4: one chip for each hex, with the marks of all the patrols that know of it. */
export function chipsOn({ scenario, state }: Position): { hex: HexId; marks: PatrolMark[] }[] {
  const chips = state.recon?.chips ?? [];
  const marks = [...patrolMarksOf(scenario)];
  return [...new Set(chips.map(({ hex }) => hex))].map((hex) => ({
    hex,
    marks: marks.flatMap(([id, mark]) => (chips.some((it) => it.hex === hex && it.patrol === id) ? mark : [])),
  }));
}

/** The German player looks out from the sentries, and everyone else from whoever is out by night. */
export function lookoutsIn({ state }: Position): HexId[] {
  const isGerman = state.fog?.knownTo === 'german';
  const eyes = state.units
    .filter(isPlaced)
    .filter((unit) => (isGerman ? unit.side === 'german' : goesOutByNight(unit)));
  return [...new Set(eyes.map(({ hex }) => hex))];
}

/** 15.2 */
export function hexesLit({ board }: Scenario, lookouts: readonly HexId[]): HexId[] {
  return board.hexes.map(({ id }) => id).filter((id) => lookouts.some((from) => sees(board, from, id)));
}

/** 15.9: where the patrols that are yet to return can do so. */
export function homeHexes({ state }: Position): HexId[] {
  if (state.fog?.knownTo === 'german') return [];
  const away = state.units.filter((it) => isPatrol(it) && it.status !== 'returned' && it.status !== 'eliminated');
  return [...new Set(away.flatMap(({ enter }) => enter ?? []))];
}
