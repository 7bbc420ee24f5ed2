import * as z from 'zod';
import { MODULE_CHANGES, tokenSchema as token } from '../modules/facts.ts';
import { MARKER_KINDS, PHASES } from '../scenario/vocabulary.ts';
import { orderSchema } from './orders.ts';

/** The rule under which the referee acts. */
export const BY_THE_REFEREE = '3.10';

const unit = z.string();
const hex = z.string();
const face = z.int().min(1);
const marker = z.enum(MARKER_KINDS);

const changes = [
  z.object({ type: z.literal(['move', 'revive']), unit, hex }),
  z.object({ type: z.literal(['remove', 'disperse', 'rally']), unit }),
  z.object({ type: z.literal('add'), unitType: z.string(), hex }),
  z.object({ type: z.literal('add-marker'), marker, hex, defence: z.number().positive().max(1000).optional() }),
  z.object({ type: z.literal('remove-marker'), marker, hex }),
  z.object({ type: z.literal('allow'), order: orderSchema }),
  z.object({ type: z.literal('add-turns'), turns: z.int().min(1).max(50) }),
  z.object({ type: z.literal(['skip', 'last-turn', 'adjudicate']) }),
  ...MODULE_CHANGES,
] as const;

/** What a referee may do to a game. A rewind keeps its first `length` steps. */
export const overrideSchema = z.discriminatedUnion('type', [
  ...changes,
  z.object({ type: z.literal('change-roll'), value: face }),
  z.object({ type: z.literal('change-draw'), token }),
  z.object({ type: z.literal('rewind'), length: z.int().min(1) }),
]);

/** An override as the log has it. A count of steps would tell of secret orders, so a rewind says where it came from. */
export const loggedOverrideSchema = z.discriminatedUnion('type', [
  ...changes,
  z.object({ type: z.literal('change-roll'), value: face, was: face }),
  z.object({ type: z.literal('change-draw'), token, was: token }),
  z.object({ type: z.literal('rewind'), turn: z.int().min(0), phase: z.enum(PHASES) }),
]);

export type Override = z.output<typeof overrideSchema>;
export type LoggedOverride = z.output<typeof loggedOverrideSchema>;
/** An override that goes on from the present. */
export type Change = Exclude<Override, { type: 'change-roll' | 'change-draw' | 'rewind' }>;
