import * as z from 'zod';
import { dieSchema } from '../rules/dice.ts';
import { orderSchema } from '../rules/orders.ts';
import { hexSchema as hex } from '../scenario/hex-schema.ts';
import { MARKER_KINDS, PHASES, SIDES } from '../scenario/vocabulary.ts';

const LESSON_FORMAT = 1;

const text = z.string().min(1);
const oneOrMore = <Item extends z.ZodType>(item: Item): z.ZodType<z.output<Item>[]> =>
  z.preprocess((given) => (Array.isArray(given) ? given : [given]), z.array(item).min(1));

/** An order, or any that agrees with the fields given. A move's `hex` is where it ends. */
const patternSchema = z.strictObject({
  type: z.enum(orderSchema.options.map(({ shape }) => shape.type.value)),
  unit: text.optional(),
  units: z.array(text).min(1).optional(),
  targets: z.array(text).min(1).optional(),
  hex: oneOrMore(hex).optional(),
  path: z.array(hex).min(1).optional(),
  points: z.number().optional(),
  marker: z.enum(MARKER_KINDS).optional(),
  carrier: text.optional(),
  by: text.optional(),
  battery: text.optional(),
  hexside: text.optional(),
});

export const CONDITIONS = [
  'ashore',
  'afloat',
  'eliminated',
  'dispersed',
  'unharmed',
  'spotted',
  'fired',
  'sighted',
] as const;

/** Something that is true or false of a position. */
const testSchema = z
  .strictObject({
    unit: oneOrMore(text).optional(),
    is: oneOrMore(z.enum(CONDITIONS)).optional(),
    hex: oneOrMore(hex).optional(),
    has: z.enum(MARKER_KINDS).optional(),
    holder: z.enum(SIDES).optional(),
    phase: z.enum(PHASES).optional(),
    not: z.boolean().optional(),
  })
  .refine(
    ({ unit, is, hex: hexes, has, holder, phase }) =>
      unit ? (is || hexes) && !has && !holder : hexes ? (has || holder) && !is : phase && !is && !has && !holder,
    'expected a unit with "is" or "hex", a hex with "has" or "holder", or a phase',
  );

const throwSchema = z.preprocess(
  (given) => (typeof given === 'object' ? given : { face: given }),
  z.strictObject({
    face: z.union([dieSchema, z.literal('worst')], 'expected 1 to 6, or "worst"'),
    predict: z.union([z.literal('likeliest'), dieSchema]).optional(),
  }),
);

const choicesSchema = z
  .array(z.strictObject({ text, right: z.boolean().optional(), reply: text }))
  .min(2)
  .refine((choices) => choices.some(({ right }) => right), 'none is marked "right: true"');

const puzzleSchema = z.strictObject({
  goal: z.array(testSchema).min(1),
  slips: z.array(z.strictObject({ when: z.array(testSchema).min(1), say: text })).default([]),
  enemy: z.array(patternSchema).default([]),
  hint: text,
  solution: z.array(patternSchema).min(1),
});

const TASKS = ['choices', 'do', 'watch', 'puzzle'] as const;

const stepSchema = z
  .strictObject({
    say: z.string(),
    rule: z
      .string('expected a number in quotes, such as "4.1"')
      .regex(/^\d+\.\d+$/, 'expected a rule such as "4.1"')
      .optional(),
    point: oneOrMore(hex).optional(),
    show: z.union([z.enum(['table', 'sequence', 'costs']), z.strictObject({ counter: text })]).optional(),
    choices: choicesSchema.optional(),
    do: patternSchema.optional(),
    slips: z.array(z.strictObject({ order: patternSchema, say: text })).optional(),
    watch: z.array(patternSchema).optional(),
    puzzle: puzzleSchema.optional(),
    until: z.enum(PHASES).optional(),
    dice: z.array(throwSchema).optional(),
    draws: z.array(z.enum([...SIDES, 'timer'])).optional(),
    enemyFires: z.boolean().optional(),
    wrong: text.optional(),
    after: text.optional(),
  })
  .refine((step) => TASKS.filter((task) => step[task]).length <= 1, `a step has only one of ${TASKS.join(', ')}`);

const fields = z.record(z.string(), z.unknown());

const sceneSchema = z.strictObject({
  title: text.optional(),
  scenario: fields.optional(),
  bookmark: z.strictObject({ game: z.int().min(0), steps: z.int().min(1) }).optional(),
  side: z.enum(SIDES).default('allied'),
  viewer: z.enum([...SIDES, 'audience', 'referee']).optional(),
  steps: z.array(stepSchema).min(1),
});

export const lessonSchema = z.strictObject({
  lesson: z.literal('h-hour', 'this is not an H-Hour lesson'),
  format: z.literal(LESSON_FORMAT, `this version reads lesson format ${LESSON_FORMAT} only`).default(LESSON_FORMAT),
  name: text,
  summary: text.optional(),
  minutes: z.int().min(1).optional(),
  /** Fields that every scene's scenario starts from. */
  scenario: fields.optional(),
  /** The saves that bookmarks point into. */
  games: z.array(fields).default([]),
  scenes: z.array(sceneSchema).min(1, 'a lesson has at least one scene'),
});

export type LessonDocument = z.output<typeof lessonSchema>;
export type SceneDocument = LessonDocument['scenes'][number];
export type LessonStep = SceneDocument['steps'][number];
export type Pattern = z.output<typeof patternSchema>;
export type Test = z.output<typeof testSchema>;
export type Choice = NonNullable<LessonStep['choices']>[number];
export type Throw = NonNullable<LessonStep['dice']>[number];
