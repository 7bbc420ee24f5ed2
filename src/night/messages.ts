import * as z from 'zod';
import { LEVELS } from '../ai/levels.ts';
import { orderSchema as order } from '../rules/orders.ts';
import { overrideSchema } from '../rules/overrides.ts';
import type { Refusal } from '../rules/refusal.ts';
import { SIDES } from '../scenario/vocabulary.ts';
import { houseRulesSchema } from '../table/night-settings.ts';
import { PERSON } from '../table/settings.ts';
import { standingOrderSchema } from '../table/standing-orders.ts';

/** Who sends or is sent something: `referee`, `audience`, or a command's id. */
export type Chair = string;

export const LONGEST_REASON = 200;
export const MOST_ARROWS = 12;

const token = z.string();
const side = z.enum(SIDES);
const hex = z.string().max(8);

const sketchSchema = z.object({
  /** Each ping has a number of its own, so that the same hex can be pinged again. */
  ping: z.object({ hex, number: z.int() }).nullable(),
  arrows: z.array(z.object({ from: hex, to: hex })).max(MOST_ARROWS),
  pointer: hex.nullable(),
});

const steps = z.int().min(1);

const placeSchema = z.object({
  length: steps,
  isActed: z.boolean().optional(),
  isPoised: z.boolean().optional(),
  supposed: z.int().min(1).optional(),
});

/** From a command, `end` means Ready, and `pass` speaks for its own units. */
const playerMessages = [
  z.object({ type: z.literal('order'), token, order, isChore: z.boolean().optional() }),
  z.object({ type: z.literal(['hold', 'unready', 'undo', 'redo']), token }),
  z.object({ type: z.literal('standing'), side, standing: standingOrderSchema }),
  z.object({ type: z.literal('appeal'), order }),
] as const;

const refereeMessages = [
  z.object({ type: z.literal('override'), token, override: overrideSchema, reason: z.string().max(LONGEST_REASON) }),
  z.object({ type: z.literal('house-rules'), rules: houseRulesSchema.partial() }),
  z.object({ type: z.literal('player'), side, player: z.enum([PERSON, ...LEVELS]) }),
  z.object({ type: z.literal('sketch'), sketch: sketchSchema.partial() }),
  z.object({ type: z.literal('dismiss'), from: z.string() }),
  z.object({ type: z.literal('save') }),
  z.object({ type: z.literal('present'), of: steps, place: placeSchema }),
  z.object({ type: z.literal('stop-presenting') }),
  z.object({ type: z.literal('go-on'), token }),
] as const;

export const messageSchema = z.discriminatedUnion('type', [...playerMessages, ...refereeMessages]);

export type Message = z.output<typeof messageSchema>;
export type PlayerMessage = z.output<(typeof playerMessages)[number]>;
export type RefereeMessage = z.output<(typeof refereeMessages)[number]>;
export type Sketch = z.output<typeof sketchSchema>;

export function isRefereeOnly(message: Message): message is RefereeMessage {
  return refereeMessages.some(({ shape }) => shape.type.safeParse(message.type).success);
}

/** `text` is what was undone, or the save that was asked for. */
export type Reply = { readonly refusal: Refusal } | { readonly refusal?: undefined; readonly text?: string };
