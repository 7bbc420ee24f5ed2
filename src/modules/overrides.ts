import * as z from 'zod';
import { side, unit } from '../rules/shapes.ts';

const hexside = z.string();

/** 3.10: what a referee may do to the things that the optional rules bring. */
export const MODULE_CHANGES = [
  z.object({ type: z.literal(['add-barrier', 'remove-barrier']), barrier: z.enum(['hedge', 'wire']), hexside }),
  z.object({ type: z.literal(['add-charge', 'remove-charge']), side, hexside }),
  z.object({ type: z.literal('set-clock'), minutesLeft: z.int().min(0) }),
  z.object({ type: z.literal('set-shots'), battery: z.string(), shots: z.int().min(0).max(99) }),
  z.object({ type: z.literal('set-activation'), unit, stage: z.enum(['ready', 'spent', 'in-cover']) }),
] as const;

export type ModuleChange = z.output<(typeof MODULE_CHANGES)[number]>;

export function isModuleChange(change: { readonly type: string }): change is ModuleChange {
  return MODULE_CHANGES.some(({ shape }) => shape.type.safeParse(change.type).success);
}
