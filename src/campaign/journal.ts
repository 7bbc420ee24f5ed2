import * as z from 'zod';
import { SIDES, VICTORY_LEVELS } from '../scenario/vocabulary.ts';
import { TASK_NAMES } from './points.ts';

const units = z.array(z.string());
const count = z.int().min(0).max(99_999);

/** A campaign's save stores these, so a released entry keeps its fields and its meaning for good. */
export const entrySchema = z.discriminatedUnion('type', [
  // 17.19: on each unit in turn, for its replacement if it is lost and otherwise for its promotion.
  z.strictObject({ type: z.literal('spent'), units: units.min(1) }),
  // 17.21: the attempts that were left at a mission are given up.
  z.strictObject({ type: z.literal('went-on') }),
  z.strictObject({ type: z.literal('began') }),
  z.strictObject({
    type: z.literal('fought'),
    result: z.strictObject({
      winner: z.enum([...SIDES, 'draw']),
      level: z.enum([...VICTORY_LEVELS, 'draw']),
      score: z.number(),
    }),
    lost: units,
    earnings: z.array(z.strictObject({ task: z.enum(TASK_NAMES), count, points: count })),
  }),
]);

/** One thing that has happened in a campaign. */
export type Entry = z.output<typeof entrySchema>;
export type Fought = Extract<Entry, { type: 'fought' }>;
