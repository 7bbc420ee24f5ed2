import { type Position, startingPosition } from '../rules/state.ts';
import { Board } from '../scenario/board.ts';
import { parseResultsTable } from '../scenario/results-table.ts';
import { countersOf, evenThresholds, type Scenario } from '../scenario/scenario.ts';
import type { MapDocument } from '../scenario/schema.ts';
import type { Design } from './design.ts';

const boards = new WeakMap<MapDocument, Board>();

/** The same board for as long as the map is not edited. */
export function boardOf({ map }: Design): Board {
  const board = boards.get(map) ?? new Board(map);
  boards.set(map, board);
  return board;
}

/** A design as a position that can be drawn, whatever its problems. The boats of turn `wave` lie where the plan has them. */
export function sketchOf(design: Design, wave?: number): Position {
  const board = boardOf(design);
  const isOnMap = ({ hex }: { hex: string | null }): boolean => hex === null || board.has(hex);
  const berthOf = (id: string): string | null => design.landingPlan.find(({ unit }) => unit === id)?.sea ?? null;
  const counters = countersOf(design).map((counter) =>
    counter.turn === wave && !counter.hex ? { ...counter, hex: berthOf(counter.carrier ?? counter.id) } : counter,
  );
  const scenario: Scenario = {
    ...design,
    document: design,
    board,
    counters: counters.map((counter) => (isOnMap(counter) ? counter : { ...counter, hex: null })),
    markers: design.markers.filter(isOnMap),
    objectives: design.objectives.filter(isOnMap),
    modules: {},
    options: { ...design.options, freeSetup: false },
    resultsTable: parseResultsTable(design.resultsTable),
    thresholds: design.victory.thresholds ?? evenThresholds(design),
  };
  return startingPosition(scenario);
}
