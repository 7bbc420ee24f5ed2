import { hasFog } from '../../rules/intelligence.ts';
import type { Scenario } from '../../scenario/scenario.ts';
import { LARGEST_HEX, SMALLEST_HEX, whyTooManySheets } from './map-tiling.ts';
import type { Paper } from './paper.ts';

export const PARTS = { map: 'Map', counters: 'Counters', setup: 'Set-up lists', chart: 'Chart' } as const;
export const OVERPRINTS = { objectives: 'Objectives', works: 'Forts, blocks and trenches', mines: 'Mines' } as const;

export type Tickable = keyof typeof PARTS | keyof typeof OVERPRINTS;

export interface Choices extends Readonly<Record<Tickable, boolean>> {
  readonly paper: Paper;
  /** Across the flats. */
  readonly hexSize: number;
}

export function usualChoices(scenario: Scenario): Choices {
  const works = !scenario.options.freeSetup;
  const parts = { map: true, counters: true, setup: true, chart: true };
  return { paper: 'A4', hexSize: 19, ...parts, objectives: true, works, mines: works && !hasFog(scenario) };
}

export function whyUnprintable(
  { board }: Scenario,
  { paper, hexSize, map, counters, setup, chart }: Choices,
): string | null {
  if (!(map || counters || setup || chart)) return 'Choose something to print.';
  if (!(hexSize >= SMALLEST_HEX && hexSize <= LARGEST_HEX))
    return `A hex must be from ${SMALLEST_HEX} to ${LARGEST_HEX} mm across.`;
  return map ? whyTooManySheets(board, paper, hexSize) : null;
}
