import * as z from 'zod';
import { attackSchema } from '../../rules/attack.ts';
import { event, hex, order, procedure, side, unit } from '../../rules/shapes.ts';
import { SIDES, type Side } from '../../scenario/vocabulary.ts';

const battery = z.string();
export const tokenSchema = z.enum([...SIDES, 'timer']);

export type Token = z.output<typeof tokenSchema>;

/** A unit's part in the present round. */
export interface Activation {
  /** `waiting` is ready, while another piece has its side's token. */
  readonly stage: 'ready' | 'waiting' | 'active' | 'spent' | 'in-cover';
  /** It has been activated, or has taken opportunity fire. */
  readonly hasActed: boolean;
  readonly isHit: boolean;
  /** 16.8: those that it has made as a commander. */
  readonly rallies: number;
}

export interface Bag {
  /** The token in hand. The timer stays out until the next round. */
  readonly drawn: Token | null;
  readonly isFirstDraw: boolean;
  /** What is using the token in hand. */
  readonly acting: 'unit' | 'battery' | 'ships' | null;
  /** The tokens given up in this round. */
  readonly skipped: Readonly<Record<Side, number>>;
  /** In the order of the scenario's. */
  readonly batteries: readonly { readonly id: string; readonly rounds: number; readonly hasFired: boolean }[];
  readonly haveShipsFired: boolean;
  /** 16.12: in a position as a viewer knows it, the sides whose tokens it cannot count. */
  readonly uncounted: readonly Side[];
}

export const BAG_EVENTS = [
  event('token-drawn', { token: tokenSchema }),
  event('token-skipped', { side }),
  event('activated', { unit }),
  event('activation-ended', { side }),
  event('took-cover', { unit }),
  event('stood-fast', { unit }),
  event('activation-set', { unit, stage: z.enum(['ready', 'spent', 'in-cover']) }),
  event('commanded', { unit, by: unit }),
  event('barrage-fired', { battery, hex }),
  event('resupplied', { battery, rounds: z.int().min(0) }),
] as const;

export const BAG_ORDERS = [order('cover', {}), order('barrage', { battery, hex })] as const;

export const BAG_PROCEDURES = [procedure('cover', { attack: attackSchema })] as const;
