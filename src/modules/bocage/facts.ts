import * as z from 'zod';
import type { Hexside } from '../../hex/hexside.ts';
import { dieSchema as die } from '../../rules/dice.ts';
import { event, hex, order, procedure, side, unit } from '../../rules/shapes.ts';
import type { UnitId } from '../../scenario/scenario.ts';
import type { Side } from '../../scenario/vocabulary.ts';

const hexside = z.string();
const dice = z.array(die).max(4);

/** 14.8 */
export interface Charge {
  readonly hexside: Hexside;
  readonly unit: UnitId;
  readonly side: Side;
  readonly turn: number;
  /** It has been neither blown nor cut. */
  readonly isLive: boolean;
}

export const BOCAGE_EVENTS = [
  // It says what now stands there. It names no unit, because both sides always learn of it (14.1).
  event('hexside-changed', {
    hexside,
    hedge: z.boolean(),
    wire: z.boolean(),
    cause: z.enum(['tank', 'tracks', 'charge', 'referee']),
  }),
  // One for each die. `dice` are those so far, and `stuck` is null until the last.
  event('hedge-tested', { die, dice, unit, hex, stuck: z.boolean().nullable() }),
  event('charge-laid', { unit, hexside }),
  event('charge-cut', { unit, hexside }),
  event('charge-blown', { unit, hexside }),
  event('charge-set', { side, hexside, isLive: z.boolean() }),
] as const;

/** `hex` is the neighbour beyond the hexside. */
export const BOCAGE_ORDERS = [
  order('lay', { unit, hex }),
  order('cut', { unit, hex }),
  order('blow', { unit, hexside }),
] as const;

export const BOCAGE_PROCEDURES = [procedure('crossing', { unit, hex, dice })] as const;
