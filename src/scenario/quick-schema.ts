import * as z from 'zod';
import { hexSchema as hex } from './hex-schema.ts';

/** 18.5 to 18.8 */
export const QUICK_GAMES = ['annihilation', 'flag', 'crossroads', 'demolition'] as const;
export type QuickGame = (typeof QUICK_GAMES)[number];

export const MOST_REINFORCEMENTS = 20;

const hexes = z.array(hex).default([]);
const faces = z
  .array(z.string().min(1))
  .max(MOST_REINFORCEMENTS, `takes at most ${MOST_REINFORCEMENTS} unit types`)
  .default([]);

export const quickSchema = z.strictObject({
  game: z.enum(QUICK_GAMES),
  orders: z.int().min(1).max(20).default(3),
  /** 18.7 */
  centre: hexes,
  /** 18.6 and 18.8: where each side's flag or supply dump stands. */
  bases: z.strictObject({ allied: hex, german: hex }).optional(),
  /** 18.8: the damage that destroys a supply dump. */
  strength: z.int().min(1).max(99).default(6),
  fuel: hexes,
  kits: hexes,
  /** 18.13: a unit type for each face of the die. */
  reinforcements: z.strictObject({ allied: faces, german: faces }).prefault({}),
  /** What a link needs to make this battle again. */
  code: z.string().min(1).optional(),
});

export type QuickRules = z.output<typeof quickSchema>;
