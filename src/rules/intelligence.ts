import type { HexId } from '../hex/id.ts';
import type { Scenario, UnitId } from '../scenario/scenario.ts';
import type { Marker } from '../scenario/schema.ts';
import { enemyOf, type Side } from '../scenario/vocabulary.ts';
import type { EventOf, GameEvent } from './events.ts';
import { unitOf } from './lookup.ts';
import type { Position, State, Unit } from './state.ts';

/** 13.2: where and when an enemy was last seen. */
export interface Ghost {
  readonly unit: UnitId;
  readonly hex: HexId;
  readonly turn: number;
}

/** What one side has learnt under fog of war. */
export interface Intelligence {
  /** The enemies in sight, and those that were when they were eliminated. */
  readonly sighted: readonly UnitId[];
  readonly ghosts: readonly Ghost[];
  /** 13.3 and 13.4: the markers as the side believes them to be. */
  readonly chart: readonly Marker[];
  /** 13.6: the hexes in which it has met the enemy in this phase. */
  readonly contacts: readonly HexId[];
  /** 13.5: its units that were halted in this phase, and have not gone on. */
  readonly halted: readonly UnitId[];
}

export interface Fog extends Readonly<Record<Side, Intelligence>> {
  /** In a position as one side knows it, that side. */
  readonly knownTo?: Side;
}

export const NO_INTELLIGENCE: Intelligence = { sighted: [], ghosts: [], chart: [], contacts: [], halted: [] };

export function hasFog({ modules }: Pick<Scenario, 'modules'>): boolean {
  return modules.fog !== undefined;
}

/** For an event that, under fog of war, only one side sees. */
export function secretOf({ scenario }: Position, side: Side): Pick<GameEvent, 'seenBy'> {
  return hasFog(scenario) ? { seenBy: [side] } : {};
}

export function withoutMines(markers: readonly Marker[]): Marker[] {
  return markers.filter(({ kind }) => kind !== 'mines');
}

export function startingFog(markers: readonly Marker[]): Fog {
  return {
    allied: { ...NO_INTELLIGENCE, chart: withoutMines(markers) },
    german: { ...NO_INTELLIGENCE, chart: markers },
  };
}

/** Does its enemy see this unit? Always, without fog. */
export function isSighted({ fog }: State, { id, side }: Unit): boolean {
  return !fog || fog[enemyOf(side)].sighted.includes(id);
}

export function wasHalted({ fog }: State, { id, side }: Unit): boolean {
  return fog?.[side].halted.includes(id) ?? false;
}

/** Those of every side whose intelligence the state holds. */
export function ghostsIn({ fog }: State): Ghost[] {
  return fog ? [...fog.allied.ghosts, ...fog.german.ghosts] : [];
}

/** The ghosts of the units that a position does not show, the latest last. */
export function ghostsOnMap(position: Position): Ghost[] {
  return ghostsIn(position.state).filter(({ unit }) => unitOf(position, unit).status === 'unseen');
}

const REPORTS = ['sighted', 'slipped-from-sight', 'mines-found', 'charted', 'contact', 'halted'] as const;

/** An event that tells one side something. */
export type Report = EventOf<(typeof REPORTS)[number]>;

export function isReport(event: GameEvent): event is Report {
  return (REPORTS as readonly string[]).includes(event.type);
}

/** For `apply`: a side's intelligence with one more report in it. */
export function withReport(known: Intelligence, report: Report, turn: number): Intelligence {
  const { sighted, ghosts, chart, contacts, halted } = known;
  switch (report.type) {
    case 'sighted':
      return {
        ...known,
        sighted: [...sighted, ...report.units],
        ghosts: ghosts.filter(({ unit }) => !report.units.includes(unit)),
      };
    case 'slipped-from-sight': {
      const { units, hex } = report;
      return {
        ...known,
        sighted: sighted.filter((id) => !units.includes(id)),
        ghosts: hex ? [...ghosts, ...units.map((unit) => ({ unit, hex, turn }))] : ghosts,
      };
    }
    case 'mines-found':
      return { ...known, chart: [...chart, { kind: 'mines', hex: report.hex }] };
    case 'charted':
      return { ...known, chart: [...chart.filter(({ hex }) => hex !== report.hex), ...report.markers] };
    case 'contact':
      return { ...known, contacts: [...contacts, report.hex] };
    case 'halted':
      return { ...known, halted: [...halted, report.unit] };
  }
}
