import * as z from 'zod';
import { SIDES } from '../scenario/vocabulary.ts';

export const unit = z.string();
export const hex = z.string();
export const side = z.enum(SIDES);

const common = {
  rule: z.string(),
  /** Both sides, unless given. */
  seenBy: z.array(side).optional(),
  /** 13.7: for a side that saw only part of it, the units that it could not see. */
  unseen: z.partialRecord(side, z.array(unit)).optional(),
  /** Marks such a side's version, from which something is missing. */
  partial: z.literal(true).optional(),
};

export function event<const Type extends string, Fields extends z.ZodRawShape>(
  type: Type,
  fields: Fields,
): z.ZodObject<{ type: z.ZodLiteral<Type> } & typeof common & Fields> {
  return z.object({ type: z.literal(type), ...common, ...fields });
}

export function order<const Type extends string, Fields extends z.ZodRawShape>(
  type: Type,
  fields: Fields,
): z.ZodObject<{ type: z.ZodLiteral<Type> } & Fields> {
  return z.object({ type: z.literal(type), ...fields });
}

/** The machine's state in which the procedure waits, once it has had to. */
const step = z.string().optional();

export function procedure<const Kind extends string, Fields extends z.ZodRawShape>(
  kind: Kind,
  fields: Fields,
): z.ZodObject<{ kind: z.ZodLiteral<Kind>; step: typeof step } & Fields> {
  return z.object({ kind: z.literal(kind), step, ...fields });
}
