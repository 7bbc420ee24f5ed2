import * as z from 'zod';
import type { HexId } from '../../hex/id.ts';
import { dieSchema as die } from '../../rules/dice.ts';
import { event, hex, order, procedure, unit } from '../../rules/shapes.ts';
import type { UnitId } from '../../scenario/scenario.ts';

const units = z.array(unit);
const hexes = z.array(hex);
const dice = z.array(die).max(3);
const count = z.literal([2, 3]);

/** Something that one patrol has noted of a hex. */
export interface Note {
  readonly patrol: UnitId;
  readonly hex: HexId;
}

export interface Recon {
  /** Since the patrols set out. */
  readonly minutes: number;
  /** The failed tries at spotting and at registering. */
  readonly looks: readonly Note[];
  readonly rangings: readonly Note[];
  /** 15.4: someone is there, and nobody knows who. */
  readonly chips: readonly Note[];
  /** Hexes that a patrol has found empty. */
  readonly searched: readonly HexId[];
  /** 15.8: after dawn, only those that came home. */
  readonly registrations: readonly Note[];
  /** 15.5: the unit that the Germans have just caught sight of, and the hex that fired at it. */
  readonly sighted: UnitId | null;
  readonly shotFrom: HexId | null;
  /** 15.4: the post that it has blundered into, if that is how it was seen. */
  readonly post: HexId | null;
  /** 15.9: the Germans reported at dawn, for as long as they stay where they were. */
  readonly reported: readonly UnitId[];
}

export const RECON_EVENTS = [
  // Only the referee turns the clock back.
  event('time-passed', { minutes: z.int() }),
  event('spotting-tried', { die, unit, hex, needs: die, spotted: z.boolean() }),
  event('chip-placed', { unit, hex, cause: z.enum(['spotted', 'fired', 'met']) }),
  event('found-empty', { unit, hexes }),
  event('sightings-exchanged', { units }),
  event('registration-tried', { die, unit, hex, needs: die, registered: z.boolean() }),
  // One for each die. `dice` are those so far, and `sighted` is null until the last.
  event('watch-kept', { die, dice, count, sighted: z.boolean().nullable() }),
  event('caught-sight', { unit, post: hex.optional() }),
  event('lost-in-the-dark', { unit }),
  event('patrol-returned', { unit }),
  event('dawn-broke', {}),
  event('patrols-reported', { units, hexes }),
  event('fired-as-registered', { units, hex }),
] as const;

export const RECON_ORDERS = [
  order('spot', { unit, hex }),
  order('register', { unit, hex }),
  order('return', { unit }),
] as const;

export const RECON_PROCEDURES = [
  procedure('spotting', { unit, hex }),
  procedure('registration', { unit, hex }),
  procedure('watch', { unit, count, dice }),
  procedure('darkness', { unit }),
] as const;
