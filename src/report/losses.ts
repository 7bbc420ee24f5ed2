import type { Replay } from '../game/replay.ts';
import type { HexId } from '../hex/id.ts';
import type { Cause } from '../rules/events.ts';
import type { UnitId } from '../scenario/scenario.ts';
import type { Side } from '../scenario/vocabulary.ts';

export interface Loss {
  readonly unit: UnitId;
  readonly name: string;
  readonly side: Side;
  readonly turn: number;
  readonly hex: HexId;
  readonly cause: Cause;
}

export interface Losses {
  readonly total: number;
  /** The costliest first. */
  readonly causes: readonly { readonly cause: Cause; readonly units: readonly Loss[] }[];
}

/** Every unit seen to be eliminated and not brought back (3.10), passengers and trucks included, in order. */
export function lossesIn(replay: Replay): Loss[] {
  const counters = new Map(replay.positionAt(replay.last).scenario.counters.map((it) => [it.id, it]));
  const losses = new Map<UnitId, Loss>();
  for (const { events, turn } of replay.frames) {
    for (const event of events) {
      if (event.type === 'deployed' || event.type === 'staged') losses.delete(event.unit);
      if (event.type !== 'eliminated') continue;
      const { unit, hex, cause } = event;
      const counter = counters.get(unit);
      if (counter) losses.set(unit, { unit, name: counter.name, side: counter.side, turn, hex, cause });
    }
  }
  return [...losses.values()];
}

export function lossesByCause(losses: readonly Loss[], side: Side): Losses {
  const own = losses.filter((loss) => loss.side === side);
  const causes = [...new Set(own.map(({ cause }) => cause))]
    .map((cause) => ({ cause, units: own.filter((loss) => loss.cause === cause) }))
    .sort((a, b) => b.units.length - a.units.length);
  return { total: own.length, causes };
}
