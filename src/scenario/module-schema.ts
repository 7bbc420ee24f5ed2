import * as z from 'zod';
import { contactsSchema } from './contacts-schema.ts';
import { hexSchema } from './hex-schema.ts';
import { quickSchema } from './quick-schema.ts';
import { SIDES } from './vocabulary.ts';

/** 14.4 and 14.5 */
export const CROSSINGS = ['banks', 'tested'] as const;
export type Crossing = (typeof CROSSINGS)[number];

/** 16.10 */
export const BATTERY_KINDS = ['mortars', 'artillery'] as const;

export const MOST_BATTERIES = 20;

/** 15.2 */
export const NIGHT_MINUTES = { least: 5, most: 600 } as const;

const batterySchema = z.strictObject({
  id: z.string().min(1),
  name: z.string().min(1),
  side: z.enum(SIDES),
  kind: z.enum(BATTERY_KINDS),
  attack: z.number().positive(),
  rounds: z.int().min(0),
});

/** The optional rules that a scenario switches on, each with its settings. */
export const modulesSchema = z.strictObject(
  {
    fog: z.strictObject({}).optional(),
    bocage: z
      .strictObject({
        crossing: z.enum(CROSSINGS).default('banks'),
        positions: z.array(hexSchema).default([]),
        handicap: z.number().optional(),
      })
      .optional(),
    recon: z
      .strictObject({
        minutes: z.int().min(NIGHT_MINUTES.least).max(NIGHT_MINUTES.most).default(240),
        sight: z.int().min(1).default(3),
      })
      .optional(),
    bag: z
      .strictObject({
        batteries: z.array(batterySchema).max(MOST_BATTERIES, `takes at most ${MOST_BATTERIES} batteries`).default([]),
      })
      .optional(),
    contacts: contactsSchema.optional(),
    quick: quickSchema.optional(),
  },
  { error: (issue) => (issue.code === 'unrecognized_keys' ? `unknown module ${issue.keys.join(', ')}` : undefined) },
);

export type Modules = z.output<typeof modulesSchema>;
export type Battery = z.output<typeof batterySchema>;
