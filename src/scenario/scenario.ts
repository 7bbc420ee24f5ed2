import type { HexId } from '../hex/id.ts';
import { Board } from './board.ts';
import { forceIssues } from './force-checks.ts';
import { InputError, type InputIssue, parseInput } from './input-error.ts';
import { LIMITS, refuseOverLimits } from './limits.ts';
import { moduleIssues } from './module-checks.ts';
import { referenceIssues } from './reference-checks.ts';
import { parseResultsTable, type ResultsTable } from './results-table.ts';
import { type ScenarioDocument, scenarioSchema, type Thresholds, type UnitType } from './schema.ts';
import type { Side } from './vocabulary.ts';

export type UnitId = string;

/** A unit as the scenario lists it. A passenger takes its `hex`, `turn` and `enter` from its carrier. */
export interface Counter {
  readonly id: UnitId;
  readonly name: string;
  readonly side: Side;
  readonly type: UnitType;
  readonly formation: string | null;
  readonly hex: HexId | null;
  readonly dispersed: boolean;
  readonly carrier: UnitId | null;
  /** The turn on which it lands, or from which it may enter. */
  readonly turn: number | null;
  /** 3.6 */
  readonly enter: readonly HexId[] | null;
  /** 13.1: in one side's copy of a scenario, an enemy that starts ashore, it does not know where. */
  readonly unseen?: true;
}

/** A scenario that has been checked and can be played. */
export interface Scenario extends Omit<ScenarioDocument, 'map' | 'units' | 'resultsTable'> {
  /** What a save stores; parsing it gives this scenario again. */
  readonly document: ScenarioDocument;
  readonly board: Board;
  /** In scenario order. */
  readonly counters: readonly Counter[];
  readonly resultsTable: ResultsTable;
  readonly thresholds: Thresholds;
}

const SUBJECT = 'The scenario cannot be used';

function refuse(issues: Iterable<InputIssue>): void {
  const found = [...issues];
  if (found.length > 0) throw new InputError(SUBJECT, found);
}

/** Reads a self-contained document. Throws an InputError. */
export function parseScenario(input: unknown): Scenario {
  refuseOverLimits(SUBJECT, input, LIMITS.fileBytes);
  // JSON.parse interns short strings, which V8 then compares by address. The rules do little else with ids and sides.
  const document: ScenarioDocument = JSON.parse(JSON.stringify(parseInput(scenarioSchema, input, SUBJECT)));
  const { map, units: _units, resultsTable, ...fields } = document;
  const board = new Board(map);
  refuse(referenceIssues(document, board));
  const scenario: Scenario = {
    ...fields,
    document,
    board,
    counters: countersOf(document),
    resultsTable: parseResultsTable(resultsTable),
    thresholds: document.victory.thresholds ?? evenThresholds(document),
  };
  refuse([...forceIssues(scenario), ...moduleIssues(scenario)]);
  return scenario;
}

export function countersOf({ units, unitTypes }: ScenarioDocument): Counter[] {
  const types = new Map(unitTypes.map((type) => [type.id, type]));
  const entries = new Map(units.map((unit) => [unit.id, unit]));
  return units.flatMap((unit) => {
    const type = types.get(unit.type);
    const { hex, turn, enter } = (unit.carrier !== undefined && entries.get(unit.carrier)) || unit;
    if (!type) return [];
    return {
      id: unit.id,
      name: unit.name ?? `${type.name} ${unit.id}`,
      side: type.side,
      type,
      formation: unit.formation ?? null,
      hex: hex ?? null,
      dispersed: unit.dispersed ?? false,
      carrier: unit.carrier ?? null,
      turn: turn ?? (enter ? 1 : null),
      enter: enter ?? null,
      ...(unit.unseen && { unseen: unit.unseen }),
    };
  });
}

/** 12.2, for a scenario that gives none: half the objectives' points is a draw. */
export function evenThresholds({ objectives }: ScenarioDocument): Thresholds {
  const total = objectives.reduce((sum, { points }) => sum + points, 0);
  const step = Math.max(total / 10, 0.5);
  const from = (sign: number): Thresholds[Side] => ({
    marginal: total / 2 + sign * step,
    tactical: total / 2 + sign * 3 * step,
    decisive: total / 2 + sign * 5 * step,
  });
  return { allied: from(1), german: from(-1) };
}
