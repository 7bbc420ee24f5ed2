import * as z from 'zod';
import type { HexId } from '../../hex/id.ts';
import { type Die, dieSchema as die } from '../../rules/dice.ts';
import { event, hex, order, procedure, side, unit } from '../../rules/shapes.ts';
import type { UnitId } from '../../scenario/scenario.ts';
import type { Side } from '../../scenario/vocabulary.ts';

/** 18.3: `idle` is out of its side's turn, or once that turn's orders have all been given. */
export type Duty = 'idle' | 'ready' | 'active' | 'done';

export interface Flag {
  readonly hex: HexId;
  readonly bearer: UnitId | null;
}

export interface Quick {
  /** 18.2: the Allied die, while the German is awaited. */
  readonly alliedDie: Die | null;
  readonly first: Side | null;
  readonly ordersLeft: number;
  /** 18.6: by the side that owns each. */
  readonly flags: Readonly<Record<Side, Flag>> | null;
  /** Each side's points for the crossroads (18.7), or the damage that it has done to the enemy's dump (18.8). */
  readonly tally: Readonly<Record<Side, number>>;
  readonly fuel: readonly HexId[];
  readonly kits: readonly HexId[];
  readonly hasBarrage: Readonly<Record<Side, boolean>>;
  /** 18.13: those that have earned their reinforcement. */
  readonly brokeThrough: readonly UnitId[];
  /** The hexes that blasts have marked. */
  readonly scorched: readonly HexId[];
}

const count = z.int().min(0);

export const QUICK_EVENTS = [
  // `first` is null after the Allied die, and after a tie.
  event('initiative-rolled', { die, side, first: side.nullable() }),
  event('ordered', { unit }),
  event('flag-taken', { side, unit, hex }),
  event('flag-dropped', { side, hex }),
  event('flag-returned', { side, hex }),
  // These two give the side's whole tally. A dump's `side` is the one that owns it.
  event('crossroads-scored', { side, points: count }),
  event('dump-damaged', { side, hex, damage: count }),
  event('shot-at-dump', { die, unit, hex, needs: die, hit: z.boolean() }),
  event('fuel-exploded', { hex }),
  event('barrage-called', { unit, hex }),
  event('barrage-aimed', { die, hex, onTarget: z.boolean() }),
  event('barrage-burst', { die, hex, hexes: z.array(hex) }),
  event('shelter-tried', { die, unit, needs: die, sheltered: z.boolean() }),
  event('kit-used', { unit, hex }),
  event('healed', { unit, by: unit }),
  event('broke-through', { unit, hex }),
  event('reinforcement-rolled', { side, face: z.int().min(1), sides: z.int().min(1), unitType: z.string() }),
  // These two are the referee's.
  event('orders-set', { side, orders: count }),
  event('stores-set', { hex, stores: z.enum(['fuel', 'kits']), areThere: z.boolean() }),
] as const;

export const QUICK_ORDERS = [order('shoot', { unit, hex }), order('bombard', { unit, hex })] as const;

const blast = { hits: z.literal([1, 2]), mayShelter: z.boolean() };

export const QUICK_PROCEDURES = [
  procedure('potshot', { unit, hex }),
  procedure('salvo', { hex }),
  procedure('burst', { hex }),
  procedure('blast', { hex, ...blast }),
  procedure('wound', { unit, ...blast }),
  procedure('reinforcement', { side }),
] as const;

export type QuickEvent = z.output<(typeof QUICK_EVENTS)[number]>;
