import * as z from 'zod';
import { SIDES, type Side } from '../scenario/vocabulary.ts';
import { nightSchema } from './night-settings.ts';
import { ALWAYS_ASK, standingOrderSchema } from './standing-orders.ts';

export const PERSON = 'person';

const seatSchema = z.object({
  /** `person`, or the name of a computer level. */
  player: z.string(),
  standing: standingOrderSchema,
});

const stepCount = z.int().min(0);

/** A game played by file. */
const postSchema = z.object({
  /** The side that plays at this screen. */
  here: z.enum(SIDES),
  /** How many of the game's steps each side has been shown. */
  seen: z.object({ allied: stepCount, german: stepCount }),
});

/** The table's own section of a save. */
export const settingsSchema = z.object({
  diceSeed: z.int(),
  /** Apart from the dice's, so that the computer cannot foresee them. */
  computerSeed: z.int(),
  seats: z.object({ allied: seatSchema, german: seatSchema }),
  /** The side that is holding its fire for the rest of the present move. */
  holding: z.enum(SIDES).nullable(),
  /** Against the computer, undo may go past dice and the enemy's decisions. */
  takeBacks: z.boolean().optional(),
  /** The panel has a word of advice for each phase. */
  hints: z.boolean().optional(),
  post: postSchema.optional(),
  night: nightSchema.optional(),
});

export type Settings = z.output<typeof settingsSchema>;

export type Post = z.output<typeof postSchema>;

/** The sides that people play. */
export function peopleIn({ seats }: Settings): Side[] {
  return SIDES.filter((side) => seats[side].player === PERSON);
}

export function settingsFor(players: Record<Side, string>, diceSeed: number, computerSeed: number): Settings {
  const seat = (side: Side): Settings['seats'][Side] => ({ player: players[side], standing: ALWAYS_ASK });
  return { diceSeed, computerSeed, seats: { allied: seat('allied'), german: seat('german') }, holding: null };
}
