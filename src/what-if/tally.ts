import type { HexId } from '../hex/id.ts';
import type { GameEvent } from '../rules/events.ts';
import { unitOf } from '../rules/lookup.ts';
import type { Position } from '../rules/state.ts';
import { withPassenger } from '../rules/units.ts';

export const LOSSES = ['sinking', 'block', 'overstack', 'opportunity'] as const;
export type Loss = (typeof LOSSES)[number];

/** A unit that arrives may then be lost, or stopped by mines. */
export type Fate = Loss | 'arrived' | 'mined';
export type Counts = Readonly<Partial<Record<Fate, number>>>;

/** What became of the units in some landings of one wave. A passenger counts as a unit. */
export interface Tally {
  readonly landings: number;
  /** A tank that sinks is counted in its sea hex. */
  readonly hexes: Readonly<Record<HexId, Counts>>;
  /** How many landings cost no unit, one unit, and so on. */
  readonly costs: readonly number[];
}

export const NO_LANDINGS: Tally = { landings: 0, hexes: {}, costs: [] };

/** `start` is the position from which the events followed. */
export function withLanding(tally: Tally, start: Position, events: readonly GameEvent[]): Tally {
  const hexes = { ...tally.hexes };
  const count = (hex: HexId, fate: Fate, units: number): void => {
    hexes[hex] = { ...hexes[hex], [fate]: (hexes[hex]?.[fate] ?? 0) + units };
  };
  const aboard = (boat: string): number => withPassenger(start, unitOf(start, boat)).length;
  let cost = 0;
  for (const event of events) {
    if (event.type === 'drifted') count(event.hex, 'arrived', aboard(event.unit));
    if (event.type === 'landed' && event.halted) count(event.hex, 'mined', aboard(event.unit));
    if (event.type === 'eliminated') {
      count(event.hex, event.cause as Loss, 1);
      cost++;
    }
  }
  const costs = Array.from(
    { length: Math.max(tally.costs.length, cost + 1) },
    (_, lost) => (tally.costs[lost] ?? 0) + Number(lost === cost),
  );
  return { landings: tally.landings + 1, hexes, costs };
}

/** The units that meet any of these fates in an average landing: in one hex, or else in all. */
export function averageOf({ hexes, landings }: Tally, fates: readonly Fate[], hex?: HexId): number {
  const places = hex ? [hexes[hex] ?? {}] : Object.values(hexes);
  const units = places.flatMap((counts) => fates.map((fate) => counts[fate] ?? 0));
  return units.reduce((sum, more) => sum + more, 0) / Math.max(landings, 1);
}
