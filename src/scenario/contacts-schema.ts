import * as z from 'zod';
import { hexSchema as hex } from './hex-schema.ts';
import { SIDES } from './vocabulary.ts';

/** 17.2, the most dangerous first. */
export const GRADES = ['A', 'B', 'C'] as const;
export type Grade = (typeof GRADES)[number];

/** 17.4, as the Allies face. */
export const BEARINGS = ['left', 'front', 'right'] as const;
export type Bearing = (typeof BEARINGS)[number];

export const HEADINGS = ['north', 'east', 'south', 'west'] as const;

/** 17.6 */
export const HEADQUARTERS_EVENTS = [
  'nothing',
  'rain',
  'clearing',
  'sitrep',
  'comm-trouble',
  'no-mortars',
  'no-artillery',
  'leadership',
  'rally',
  'resupply',
  'more-shells',
  'reinforce',
  'flare',
  'keep-moving',
  'fall-back',
  'melt-away',
  'recall-tanks',
  'breaking-point',
  'surrender',
] as const;
export type HeadquartersEvent = (typeof HEADQUARTERS_EVENTS)[number];

/** 17.7 */
export const PRIORITIES = [
  'fire-at-armour',
  'fire-at-weapons',
  'fire-at-nearest',
  'advance',
  'withdraw-when-low',
  'hold',
] as const;

/** 17.8 */
export const ARMS = ['artillery', 'mortars', 'company'] as const;
export const SHELLS = ['he', 'smoke', 'flare'] as const;

/** 17.10 */
export const LIGHTS = ['day', 'twilight', 'night'] as const;
export type Light = (typeof LIGHTS)[number];
export const WEATHERS = ['clear', 'mist', 'fog'] as const;
export type Weather = (typeof WEATHERS)[number];

export const MOST_SIDES = 100;
/** Of each of a mission's lists. */
export const MOST_ENTRIES = 200;
export const MOST_IN_A_PACKAGE = 12;

const text = z.string().min(1);
const turn = z.int().min(1);
const hexes = z.array(hex).min(1);
const counts = z.record(text, z.int().min(0).max(99)).default({});
const listOf = <Entry extends z.ZodType>(entry: Entry): z.ZodDefault<z.ZodArray<Entry>> =>
  z.array(entry).max(MOST_ENTRIES, `takes at most ${MOST_ENTRIES} entries`).default([]);

const FACES = 'expected a face such as 7, or a run such as 1-4';

export const rowSchema = z.strictObject({
  roll: z.union([z.int().min(1), z.string().regex(/^\d{1,3}( ?[-–] ?\d{1,3})?$/, FACES)], FACES),
  result: text,
});

export const tableSchema = z.strictObject({
  id: text,
  name: text,
  die: z.int().min(2).max(MOST_SIDES).default(10),
  rows: z.array(rowSchema).max(MOST_SIDES, `takes at most ${MOST_SIDES} rows`),
});

const packageSchema = z.strictObject({
  id: text,
  name: text,
  /** Unit types. */
  units: z.array(text).max(MOST_IN_A_PACKAGE, `takes at most ${MOST_IN_A_PACKAGE} units`).default([]),
  /** In place of a direction. */
  at: hexes.optional(),
  range: z.int().min(2).max(30).default(4),
  /** The defence of a fort for each unit. */
  fort: z.number().positive().max(1000).optional(),
  foxholes: z.boolean().optional(),
  /** The attack of shells that fall at once. */
  shells: z.number().positive().max(1000).optional(),
  mines: z.boolean().optional(),
});

const agencySchema = z.strictObject({
  id: text,
  name: text,
  arm: z.enum(ARMS),
  shell: z.enum(SHELLS).default('he'),
  attack: z.number().min(0).max(1000).default(0),
  splash: z.boolean().optional(),
  missions: z.int().min(0).max(99),
  needs: z.literal([1, 2, 3, 4, 5, 6], 'expected a face from 1 to 6').default(1),
  reach: z.int().min(1).optional(),
  handOff: text.optional(),
});

const grade = z.enum(GRADES);

export const contactsSchema = z.strictObject({
  /** The way that the Allies face. */
  heading: z.enum(HEADINGS).default('south'),
  markers: listOf(z.strictObject({ grade, table: text, hexes })),
  timetable: listOf(z.strictObject({ turns: z.array(turn).min(1), grade, table: text, hexes })),
  headquarters: listOf(z.strictObject({ side: z.enum(SIDES), from: turn, to: turn, table: text })),
  direction: text.optional(),
  /** Where a direction may put a package. */
  zone: hexes.optional(),
  mix: counts,
  packages: listOf(packageSchema),
  tables: listOf(tableSchema),
  routes: listOf(z.strictObject({ hexes, exits: z.boolean().optional() })),
  priorities: listOf(z.strictObject({ do: z.enum(PRIORITIES), from: turn.optional() })),
  support: listOf(agencySchema),
  ammunition: counts,
  visibility: listOf(z.strictObject({ turn, light: z.enum(LIGHTS).optional(), weather: z.enum(WEATHERS).optional() })),
  foxholes: z.array(hex).default([]),
  bangalores: z.int().min(0).max(99).default(0),
});

export type Mission = z.output<typeof contactsSchema>;
export type DieTable = z.output<typeof tableSchema>;
export type Package = z.output<typeof packageSchema>;
export type Agency = z.output<typeof agencySchema>;
