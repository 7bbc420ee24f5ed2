import type { HexId } from '../../hex/id.ts';
import type { GameEvent } from '../../rules/events.ts';
import { isPlaced, unitOf } from '../../rules/lookup.ts';
import { sees } from '../../rules/sight.ts';
import { isObserved } from '../../rules/spotting.ts';
import type { Position } from '../../rules/state.ts';
import type { Side } from '../../scenario/vocabulary.ts';
import { isBarred } from '../bocage/hedges.ts';
import { isNight } from '../recon/rule-hooks.ts';
import { isProbing } from './chart.ts';
import { isSettingUp } from './sightings.ts';

/** One order of a side, with the events of all the game before it. */
export interface Venture {
  readonly side: Side;
  readonly before: Position;
  readonly after: Position;
  readonly events: readonly GameEvent[];
  earlier(): readonly GameEvent[];
}

const NEWS: readonly GameEvent['type'][] = ['sighted', 'mines-found', 'halted'];

/** Shells find whoever is there, dawn lifts the dark, and the end of a token shows whether the enemy has any left. */
const SOUNDINGS: readonly GameEvent['type'][] = ['shells-fell', 'dawn-broke', 'activation-ended'];

function stepsBy(position: Position, side: Side, events: readonly GameEvent[]): { unit: string; hex: HexId }[] {
  return events
    .filter((event) => event.type === 'moved' || event.type === 'landed')
    .filter(({ unit }) => unitOf(position, unit).side === side);
}

/** 13.3: the hexes in which the British would find any mines, by standing where they do and by taking these steps. */
function searched(position: Position, events: readonly GameEvent[]): Set<HexId> {
  const { board } = position.scenario;
  const standing = position.state.units.filter(isPlaced).filter(({ side }) => side === 'allied');
  const visits = [
    ...standing.map((unit) => ({ hex: unit.hex, probes: isProbing(unit) })),
    ...stepsBy(position, 'allied', events).map(({ unit, hex }) => ({
      hex,
      probes: unitOf(position, unit).type.kind === 'engineer',
    })),
  ];
  const hexes = visits.flatMap(({ hex, probes }) => (probes ? [hex, ...board.hex(hex).neighbours] : hex));
  return new Set(hexes.filter((hex) => board.hex(hex).terrain !== 'sea'));
}

function searchesForMines({ side, before, after, events, earlier }: Venture): boolean {
  if (side !== 'allied') return false;
  const already = searched(before, earlier());
  return [...searched(after, events)].some((hex) => !already.has(hex));
}

/** A step in sight of unobserved cover counts, since drawing no fire from it is news. */
function seesNewGround({ side, before, after, events }: Venture): boolean {
  const { board } = before.scenario;
  const steps = stepsBy(after, side, events);
  return board.hexes.some(
    ({ id, terrain }) =>
      terrain !== 'sea' &&
      !isObserved(before, side, id) &&
      (isObserved(after, side, id) || steps.some(({ hex }) => sees(board, hex, id))),
  );
}

/** 14.5, 14.8 and 15.4: a step by night or at a hedge may meet someone, and one to hedge or wire may find a charge. */
function gropes({ side, before, after, events }: Venture): boolean {
  const { board, counters } = before.scenario;
  const steps = stepsBy(after, side, events);
  if (after.state.pending[0]?.kind === 'crossing') return true;
  if (isNight(before)) return steps.length > 0;
  const mayHaveCharges = counters.some((it) => it.side !== side && it.type.kind === 'engineer');
  const isFenced = (hex: HexId): boolean =>
    board.hex(hex).neighbours.some((it) => isBarred(board, board.hexside(hex, it)));
  return mayHaveCharges && steps.some(({ hex }) => isFenced(hex));
}

/** 13.11: could the order have shown its side something, whether or not anything was there? */
export function probesTheFog(venture: Venture): boolean {
  const { side, before, after, events } = venture;
  if (isSettingUp(before)) return !isSettingUp(after);
  const bringsNews = events.some((event) => NEWS.includes(event.type) && event.seenBy?.includes(side));
  const sounds = events.some(({ type }) => SOUNDINGS.includes(type));
  return bringsNews || sounds || gropes(venture) || seesNewGround(venture) || searchesForMines(venture);
}
