import type { Replay } from '../game/replay.ts';
import type { HexId } from '../hex/id.ts';
import type { Cause, EventOf } from '../rules/events.ts';
import { findUnit, passengerOf } from '../rules/lookup.ts';
import type { Position, State, Status, Unit } from '../rules/state.ts';
import type { Board } from '../scenario/board.ts';
import type { UnitId } from '../scenario/scenario.ts';
import { PHASES } from '../scenario/vocabulary.ts';
import type { Loss } from './losses.ts';

export const ARRIVALS = [
  'aimed',
  'drifted',
  'swamped',
  'block',
  'shot',
  'crush',
  'referee',
  'afloat',
  'waiting',
] as const;
export type Arrival = (typeof ARRIVALS)[number];

/** What had become of a unit by the end. */
export interface Fate {
  readonly unit: UnitId;
  readonly name: string;
  readonly status: Status;
  /** Null if it is off the map, or the viewer does not know. */
  readonly hex: HexId | null;
  readonly loss: Loss | null;
}

export interface Boat {
  readonly arrival: Arrival;
  /** Both are null until it has rolled for drift. */
  readonly aimedAt: HexId | null;
  readonly cameTo: HexId | null;
  /** The boat's own unit, and then any passenger. */
  readonly units: readonly Fate[];
}

export interface Wave {
  readonly turn: number;
  readonly arrivals: Record<Arrival, number>;
  readonly boats: readonly Boat[];
}

interface Sailing {
  readonly turn: number;
  readonly aboard: readonly Unit[];
  drift?: EventOf<'drifted'>;
}

/** 8.4: whatever is afloat lands in the next landing phase. */
function nextLanding({ turn, phase }: State): number {
  return turn === 0 || PHASES.indexOf(phase) > PHASES.indexOf('allied.landing') ? turn + 1 : turn;
}

/** The boats that began afloat, those seen to be staged, and those known to be due. */
function sailingsIn(replay: Replay): Map<UnitId, Sailing> {
  const sailings = new Map<UnitId, Sailing>();
  const note = (position: Position, unit: Unit | undefined, turn: number): void => {
    if (!unit || unit.carrier) return;
    const passenger = passengerOf(position, unit);
    sailings.set(unit.id, { turn, aboard: passenger ? [unit, passenger] : [unit] });
  };
  const [first, last] = [replay.positionAt(0), replay.positionAt(replay.last)];
  for (const unit of first.state.units) if (unit.status === 'afloat') note(first, unit, nextLanding(first.state));
  for (const [index, { events }] of replay.frames.entries()) {
    for (const event of events) {
      const sailing = event.type === 'drifted' && sailings.get(event.unit);
      if (sailing) sailing.drift = event;
      if (event.type !== 'staged') continue;
      const position = replay.positionAt(index);
      note(position, findUnit(position, event.unit), nextLanding(position.state));
    }
  }
  for (const unit of last.state.units) {
    if (unit.status === 'waiting' && unit.turn !== null && !unit.enter) note(last, unit, unit.turn);
  }
  return sailings;
}

const SINKINGS: Partial<Record<Cause, Arrival>> = { sinking: 'swamped', block: 'block', overstack: 'crush' };

function arrivalOf({ aimedAt, cameTo, units: [own] }: Omit<Boat, 'arrival'>, turn: number, board: Board): Arrival {
  const loss = own?.loss;
  // A unit lost to make room for a later wave had already come ashore.
  const sinking = loss && loss.turn <= turn && SINKINGS[loss.cause];
  if (sinking) return sinking;
  if (cameTo) return cameTo === aimedAt ? 'aimed' : 'drifted';
  if (loss) return loss.cause !== 'referee' && board.hex(loss.hex).terrain === 'sea' ? 'shot' : 'referee';
  return own?.status === 'waiting' || own?.status === 'afloat' ? own.status : 'referee';
}

/** A wave is the boats that land in one turn, in scenario order. */
export function wavesOf(replay: Replay, losses: readonly Loss[]): Wave[] {
  const last = replay.positionAt(replay.last);
  const sailings = sailingsIn(replay);
  const fateOf = (sailed: Unit): Fate => {
    const { id, name, status, hex } = findUnit(last, sailed.id) ?? { ...sailed, hex: null };
    return { unit: id, name, status, hex, loss: losses.find(({ unit }) => unit === id) ?? null };
  };
  const turns = [...new Set([...sailings.values()].map(({ turn }) => turn))].sort((a, b) => a - b);
  return turns.map((turn) => {
    const boats = last.scenario.counters.flatMap(({ id }): Boat[] => {
      const sailing = sailings.get(id);
      if (sailing?.turn !== turn) return [];
      const { drift } = sailing;
      const boat = { aimedAt: drift?.aimedAt ?? null, cameTo: drift?.hex ?? null, units: sailing.aboard.map(fateOf) };
      return [{ arrival: arrivalOf(boat, turn, last.scenario.board), ...boat }];
    });
    const counts = ARRIVALS.map((kind) => [kind, boats.filter(({ arrival }) => arrival === kind).length]);
    return { turn, arrivals: Object.fromEntries(counts), boats };
  });
}
