import type { HexId } from '../hex/id.ts';
import type { Activation, Duty, ModuleState } from '../modules/facts.ts';
import { modulesIn } from '../modules/rule-hooks.ts';
import { comesBySea } from '../scenario/free-setup.ts';
import type { Counter, Scenario } from '../scenario/scenario.ts';
import type { Marker, Objective } from '../scenario/schema.ts';
import { isWork, type Phase } from '../scenario/vocabulary.ts';
import type { Amendments } from './amendments.ts';
import type { Result } from './events.ts';
import { type Fog, hasFog, startingFog } from './intelligence.ts';
import type { Procedure } from './procedures.ts';
import { type Deeds, FRESH_PHASE, NO_DEEDS, type PhaseRecord } from './state-parts.ts';

/** `unseen` is an enemy under fog of war, in the position as a viewer knows it. `returned` has left the field (15.9, 17.6). */
export type Status = 'waiting' | 'afloat' | 'ashore' | 'eliminated' | 'returned' | 'unseen';

/** A counter as it stands now. A passenger has its carrier's hex and status. */
export interface Unit extends Counter {
  readonly status: Status;
  /** 3.7: the sea hex assigned to a boat, in the wave of its `turn`. */
  readonly berth: HexId | null;
  readonly spotted: boolean;
  readonly plot: HexId | null;
  /** 10.4 */
  readonly forfeit: boolean;
  readonly bridgesLaid: number;
  readonly carpetsLaid: number;
  readonly done: Deeds;
  /** Section 16, in a game that has it. */
  readonly activation?: Activation;
  /** 17.9: the shots left to a unit whose ammunition is counted. */
  readonly rounds?: number;
  /** Section 18, in a game that has it. */
  readonly duty?: Duty;
  /** 3.11: in a position as one command has it, the name of the other command that leads this unit. */
  readonly ledBy?: string;
}

/** A unit on the map. */
export type Placed = Unit & { readonly hex: HexId };

/** Plain JSON, written only by `apply`. */
export interface State extends ModuleState {
  readonly turn: number;
  readonly phase: Phase;
  /** Unfinished procedures, the one under way first. */
  readonly pending: readonly Procedure[];
  /** In scenario order. */
  readonly units: readonly Unit[];
  readonly markers: readonly Marker[];
  readonly objectives: readonly Objective[];
  readonly thisPhase: PhaseRecord;
  readonly result: Result | null;
  readonly amendments?: Amendments;
  /** Section 13, in a game that has it. */
  readonly fog?: Fog;
}

export interface Position {
  readonly scenario: Scenario;
  readonly state: State;
}

/** 3.7: the Germans start off the map, and the boats in no wave. */
function unplaced(counter: Counter): Counter {
  if (comesBySea(counter)) return { ...counter, turn: null };
  return counter.side === 'german' ? { ...counter, hex: null } : counter;
}

export function unitFrom(scenario: Scenario, counter: Counter): Unit {
  const { board } = scenario;
  const unit: Unit = {
    status: counter.hex === null ? 'waiting' : board.hex(counter.hex).terrain === 'sea' ? 'afloat' : 'ashore',
    berth: null,
    spotted: false,
    plot: null,
    forfeit: false,
    bridgesLaid: 0,
    carpetsLaid: 0,
    done: NO_DEEDS,
    // Last, so that V8 gives all units one shape.
    ...counter,
  };
  return Object.assign(unit, ...modulesIn(scenario).map((it) => it.unitFields?.(scenario, counter)));
}

/** The position before its first phase has opened. */
export function startingPosition(scenario: Scenario): Position {
  const { objectives, start } = scenario;
  const { freeSetup } = scenario.options;
  const phase = freeSetup ? 'german.works' : (start?.phase ?? 'german.setup');
  const counters = freeSetup ? scenario.counters.map(unplaced) : scenario.counters;
  const markers = freeSetup ? scenario.markers.filter(({ kind }) => !isWork(kind)) : scenario.markers;
  const units = counters.map((counter) => unitFrom(scenario, counter));
  const fog = hasFog(scenario) && { fog: startingFog(markers) };
  const turn = start && start.phase !== 'german.setup' ? start.turn : 0;
  const state = { turn, phase, pending: [], units, markers, objectives, thisPhase: FRESH_PHASE, result: null, ...fog };
  return { scenario, state: Object.assign(state, ...modulesIn(scenario).map((it) => it.startingState(scenario))) };
}
