import type { HexId } from '../hex/id.ts';
import { moduleRefusal, modulesIn } from '../modules/rule-hooks.ts';
import type { Hex } from '../scenario/board.ts';
import { isVehicle, type Kind, type Terrain } from '../scenario/vocabulary.ts';
import { markerIn, stackIn } from './lookup.ts';
import { no, type Refusal } from './refusal.ts';
import type { Position, Unit } from './state.ts';
import { fullHex, roomIn } from './units.ts';

export const NEVER = Number.POSITIVE_INFINITY;

type Costs = readonly [foot: number, armour: number, truck: number];

/** 4.1 */
export const TERRAIN_COSTS: Record<Terrain, Costs> = {
  clear: [1, 1, 2],
  town: [0.5, 0.5, 0.5],
  woods: [1, 2, 4],
  marsh: [1, NEVER, NEVER],
  beach: [1, 2, 4],
  bluff: [1, 1, 2],
  stream: [2, 4, 6],
  sea: [NEVER, NEVER, NEVER],
};
export const BLUFF_FROM_BEACH: Costs = [2, 4, 6];
export const ROAD_COST = 0.5;

/** 4.3: the terrain that counts for cost and for the die. */
export function terrainOf(position: Position, hex: Hex): Terrain {
  const crossed = hex.terrain === 'stream' && (hex.roadTo.length > 0 || markerIn(position, hex.id, 'bridge'));
  return crossed ? 'clear' : hex.terrain;
}

/** 4.2 */
export function isCliff(from: Hex, to: Hex): boolean {
  return Math.abs(to.level - from.level) > 1;
}

function terrainCost(position: Position, kind: Kind, from: Hex | null, to: Hex, byRoad: boolean): number {
  const column = kind === 'truck' ? 2 : kind === 'armour' ? 1 : 0;
  const carpeted = markerIn(position, to.id, 'carpet') !== undefined;
  const upBluff = to.terrain === 'bluff';
  if (upBluff && from?.terrain === 'beach' && !byRoad && !carpeted) return BLUFF_FROM_BEACH[column];
  const cost = byRoad ? ROAD_COST : TERRAIN_COSTS[carpeted ? 'clear' : terrainOf(position, to)][column];
  const climbs = from !== null && to.level > from.level && !(carpeted && upBluff);
  return climbs ? 2 * cost : cost;
}

function costBy(position: Position, kind: Kind, from: Hex | null, to: Hex, byRoad: boolean): number {
  let cost = terrainCost(position, kind, from, to, byRoad);
  if (from) for (const hooks of modulesIn(position.scenario)) cost += hooks.extraCost?.(position, kind, from, to) ?? 0;
  return cost;
}

/** 4.1 to 4.4. `from` is null for a unit that comes onto the map. */
export function stepCost(position: Position, kind: Kind, from: Hex | null, to: Hex): number {
  return costBy(position, kind, from, to, from?.roadTo.includes(to.id) ?? false);
}

export function offRoadCost(position: Position, kind: Kind, from: Hex | null, to: Hex): number {
  return costBy(position, kind, from, to, false);
}

/** A module's comes with its words. */
export type Barrier = 'terrain' | 'cliff' | 'shoreline' | 'block' | 'trench' | 'enemy' | 'full' | Refusal;

/** What bars this step whoever stands in the hex (1.3, 4.1, 4.2, 9.2). */
export function groundBarrier(position: Position, unit: Unit, from: Hex | null, to: Hex): Barrier | null {
  const { kind } = unit.type;
  if (stepCost(position, kind, from, to) === NEVER) return 'terrain';
  if (from && isCliff(from, to)) return 'cliff';
  if (unit.side === 'german' && to.onShoreline) return 'shoreline';
  const refusal = from && moduleRefusal(position, (hooks) => hooks.whyNotCross?.(position, unit, from, to));
  if (refusal || !isVehicle(kind)) return refusal;
  if (markerIn(position, to.id, 'block')) return 'block';
  return markerIn(position, to.id, 'trench') && !markerIn(position, to.id, 'bridge') ? 'trench' : null;
}

/** 4.5 */
export function stackBarrier(position: Position, unit: Unit, to: Hex): Barrier | null {
  const occupant = stackIn(position, to.id)[0];
  if (occupant && occupant.side !== unit.side) return 'enemy';
  return roomIn(position, to.id, unit) > 0 ? null : 'full';
}

export function barrierRefusal(position: Position, unit: Unit, { id, terrain }: Hex, barrier: Barrier): Refusal {
  switch (barrier) {
    case 'terrain':
      return no(
        '4.1',
        terrain === 'sea' ? `${id} is sea.` : `${unit.name} can enter the ${terrain} in ${id} only along a road.`,
      );
    case 'cliff':
      return no('4.2', `There is a cliff on the way into ${id}.`);
    case 'shoreline':
      return no('1.3', `${id} is on the shoreline, which Germans never enter.`);
    case 'block':
      return no('9.2', `No vehicle can enter the block in ${id}.`);
    case 'trench':
      return no('9.2', `No vehicle can enter the trench in ${id} without a bridge.`);
    case 'enemy':
      return no('4.5', `The enemy holds ${id}.`);
    case 'full':
      return fullHex(position, id);
    default:
      return barrier;
  }
}

/**
 * Why `to` is not open to a unit that comes from a neighbouring hex, from off the map (null), or from `'anywhere'`,
 * as at set-up, when any road into the hex will do.
 */
export function whyClosed(position: Position, unit: Unit, from: HexId | 'anywhere' | null, to: HexId): Refusal | null {
  const { board } = position.scenario;
  const hex = board.hex(to);
  const origin = from === 'anywhere' ? { ...hex, roadTo: hex.roadTo.length > 0 ? [to] : [] } : from && board.hex(from);
  const barrier = groundBarrier(position, unit, origin || null, hex) ?? stackBarrier(position, unit, hex);
  return barrier && barrierRefusal(position, unit, hex, barrier);
}

/** 9.1 and 9.4 */
export function minesStop(position: Position, unit: Unit, hex: HexId): boolean {
  return markerIn(position, hex, 'mines') !== undefined && !unit.type.abilities.includes('flail');
}
