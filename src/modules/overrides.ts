import * as z from 'zod';
import { hex, side, unit } from '../rules/shapes.ts';
import { GRADES, LIGHTS, WEATHERS } from '../scenario/contacts-schema.ts';

const hexside = z.string();

export const MOST_COUNTED = 99;
const count = z.int().min(0).max(MOST_COUNTED);

/** What a referee may put in a hex of a mission or a quick battle, and take out. */
export const FEATURES = ['smoke', 'flare', 'foxholes', 'fuel', 'kit'] as const;
export type Feature = (typeof FEATURES)[number];

/** 3.10: what a referee may do to the things that the optional rules bring. */
export const MODULE_CHANGES = [
  z.object({ type: z.literal(['add-barrier', 'remove-barrier']), barrier: z.enum(['hedge', 'wire']), hexside }),
  z.object({ type: z.literal(['add-charge', 'remove-charge']), side, hexside }),
  z.object({ type: z.literal('set-clock'), minutesLeft: z.int().min(0) }),
  z.object({ type: z.literal('set-shots'), battery: z.string(), shots: count }),
  z.object({ type: z.literal('set-activation'), unit, stage: z.enum(['ready', 'spent', 'in-cover']) }),
  z.object({ type: z.literal('add-contact'), hex, grade: z.enum(GRADES), table: z.string() }),
  z.object({ type: z.literal('remove-contact'), hex }),
  z.object({ type: z.literal(['add-feature', 'remove-feature']), feature: z.enum(FEATURES), hex }),
  z.object({ type: z.literal('set-visibility'), light: z.enum(LIGHTS), weather: z.enum(WEATHERS) }),
  z.object({ type: z.literal('set-ammunition'), unit, shots: count }),
  z.object({ type: z.literal('set-orders'), orders: count }),
  z.object({ type: z.literal('set-tally'), side, tally: count }),
] as const;

export type ModuleChange = z.output<(typeof MODULE_CHANGES)[number]>;

export function isModuleChange(change: { readonly type: string }): change is ModuleChange {
  return MODULE_CHANGES.some(({ shape }) => shape.type.safeParse(change.type).success);
}
