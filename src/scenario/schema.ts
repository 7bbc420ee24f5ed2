import * as z from 'zod';
import { hexSchema as hex } from './hex-schema.ts';
import { modulesSchema } from './module-schema.ts';
import { ABILITIES, KINDS, MARKER_KINDS, MATS, SIDES, TURN_PHASES, WEAPON_CLASSES } from './vocabulary.ts';

const SCENARIO_FORMAT = 1;

const text = z.string().min(1);
const count = z.int().min(0);
const side = z.enum(SIDES);
const rows = z.array(z.string('expected a row in quotes')).min(1);

const hexsides = z.array(z.string('expected hexsides such as B4-C4 B4-C5'));

export const mapSchema = z.strictObject({
  mat: z.enum(MATS).optional(),
  terrain: rows,
  elevation: rows.optional(),
  roads: z.array(z.array(hex).min(2)).default([]),
  hedges: hexsides.optional(),
  wire: hexsides.optional(),
  places: z
    .array(z.strictObject({ name: text, hex, kind: z.enum(['town', 'feature', 'beach', 'water']).default('feature') }))
    .default([]),
});

export const unitTypeSchema = z.strictObject({
  id: text,
  name: text,
  side,
  kind: z.enum(KINDS),
  attack: z.number().min(0),
  class: z.enum(WEAPON_CLASSES),
  range: count,
  defence: z.number().positive(),
  move: count,
  abilities: z.array(z.enum(ABILITIES)).default([]),
  picture: text.optional(),
});

const unitSchema = z.strictObject({
  id: text,
  type: text,
  name: text.optional(),
  formation: text.optional(),
  hex: hex.optional(),
  dispersed: z.boolean().optional(),
  turn: z.int().min(1).optional(),
  enter: z.array(hex).min(1).optional(),
  carrier: text.optional(),
  unseen: z.literal(true).optional(),
});

export const markerSchema = z.strictObject({
  kind: z.enum(MARKER_KINDS),
  hex,
  defence: z.number().positive().optional(),
  name: text.optional(),
});

const thresholds = z.strictObject({ marginal: z.number(), tactical: z.number(), decisive: z.number() });

export const scenarioSchema = z.strictObject({
  format: z
    .literal(SCENARIO_FORMAT, `this version reads scenario format ${SCENARIO_FORMAT} only`)
    .default(SCENARIO_FORMAT),
  name: text,
  summary: text.optional(),
  minutes: z.int().min(1).optional(),
  turns: z.int().min(1),
  sides: z.strictObject({ allied: text.default('British'), german: text.default('German') }).prefault({}),
  briefing: z.strictObject({ allied: text.optional(), german: text.optional() }).default({}),
  map: mapSchema,
  unitTypes: z.array(unitTypeSchema),
  sectors: z.array(z.strictObject({ id: text, name: text, hexes: z.array(hex).min(1) })).default([]),
  formations: z
    .array(
      z.strictObject({
        id: text,
        name: text,
        colour: z
          .string()
          .regex(/^#[0-9a-f]{6}$/i, 'expected a colour such as "#b5372c"')
          .optional(),
        sector: text.optional(),
      }),
    )
    .default([]),
  units: z.array(unitSchema),
  landingPlan: z.array(z.strictObject({ unit: text, sea: hex, beach: hex })).default([]),
  markers: z.array(markerSchema).default([]),
  objectives: z
    .array(z.strictObject({ hex, points: z.number(), holder: side.default('german'), name: text.optional() }))
    .default([]),
  victory: z
    .strictObject({
      perLoss: z.number().min(0).default(0),
      thresholds: z.strictObject({ allied: thresholds, german: thresholds }).optional(),
    })
    .prefault({}),
  resultsTable: z.array(z.string()).optional(),
  modules: modulesSchema.default({}),
  setup: z.strictObject({ german: z.array(hex) }).optional(),
  zones: z.strictObject({ obstacles: z.array(hex).optional(), garrison: z.array(hex).optional() }).optional(),
  options: z
    .strictObject({
      stacking: z.int().min(1).default(3),
      navalPoints: count.default(50),
      overstack: z.enum(['choice', 'arrival']).default('choice'),
      freeSetup: z.boolean().optional(),
    })
    .prefault({}),
  start: z.strictObject({ turn: count.default(1), phase: z.enum(['german.setup', ...TURN_PHASES]) }).optional(),
});

/** A scenario as written, with its defaults filled in. Its references are not yet checked. */
export type ScenarioDocument = z.output<typeof scenarioSchema>;
export type MapDocument = ScenarioDocument['map'];
export type Place = MapDocument['places'][number];
export type UnitType = ScenarioDocument['unitTypes'][number];
export type UnitEntry = ScenarioDocument['units'][number];
export type Sector = ScenarioDocument['sectors'][number];
export type Marker = ScenarioDocument['markers'][number];
export type Objective = ScenarioDocument['objectives'][number];
export type Thresholds = NonNullable<ScenarioDocument['victory']['thresholds']>;
