import * as z from 'zod';
import { MODULE_EVENTS } from '../modules/facts.ts';
import { markerSchema } from '../scenario/schema.ts';
import { COMBAT_RESULTS, MARKER_KINDS, PHASES, SIDES, VICTORY_LEVELS, WORK_KINDS } from '../scenario/vocabulary.ts';
import { attackSchema } from './attack.ts';
import { dieSchema as die } from './dice.ts';
import { loggedOverrideSchema } from './overrides.ts';
import { procedureSchema } from './procedures.ts';
import { event, hex, side, unit } from './shapes.ts';

const units = z.array(unit);
const cost = z.number().min(0);

const resultSchema = z.object({
  winner: z.enum([...SIDES, 'draw']),
  level: z.enum([...VICTORY_LEVELS, 'draw']),
  score: z.number(),
});

const causeSchema = z.enum([
  ...attackSchema.shape.manner.options,
  'sinking',
  'block',
  'overstack',
  'referee',
  'missing',
  'surrender',
  'blast',
]);

/** Saves store these, so a released event keeps its fields and its meaning for good. */
export const eventSchema = z.discriminatedUnion('type', [
  event('turn-began', { turn: z.int().min(1) }),
  event('phase-began', { phase: z.enum(PHASES) }),
  event('player-turn-ended', { side, recovered: units }),
  event('awaiting', { pending: z.array(procedureSchema) }),
  event('game-ended', { result: resultSchema }),

  event('work-placed', { marker: markerSchema }),
  event('work-lifted', { kind: z.enum(WORK_KINDS), hex }),
  event('assigned', { unit, turn: z.int().min(1), hex }),
  event('unassigned', { unit }),
  event('withdrawn', { unit }),
  event('deployed', { unit, hex }),

  event('moved', {
    unit,
    from: hex.nullable(),
    hex,
    cost,
    savedOnRoad: z.boolean(),
    concealed: z.boolean(),
    halted: z.enum(['mines', 'overrun']).nullable(),
    bellyUp: z.literal(true).optional(),
  }),
  event('loaded', { unit, carrier: unit, cost }),
  event('unloaded', { unit, carrier: unit, hex, cost }),
  event('objective-taken', { hex, side }),

  event('spotted', { unit }),
  event('lost-from-sight', { unit }),
  event('fired', { units, targets: units, hex }),
  event('opportunity-fired', { units, unit, hex }),
  event('held-fire', { unit, hex }),
  event('overran', { units, hex }),
  event('assaulted', { units, hex }),
  event('attack-resolved', { attack: attackSchema, die, result: z.enum(COMBAT_RESULTS) }),
  event('attack-too-weak', { attack: attackSchema }),
  event('dispersed', { unit }),
  event('eliminated', { unit, hex, cause: causeSchema }),

  event('plotted', { unit, hex }),
  event('plot-cancelled', { unit }),
  event('plot-lapsed', { unit }),
  event('plot-fired', { units, hex }),
  event('naval-called', { hex, points: z.number() }),
  event('scatter-rolled', { die, hex, naval: z.boolean(), fall: z.enum(['on-target', 'off-target', 'lost']) }),
  event('shells-strayed', { die, from: hex, hex: hex.nullable() }),
  event('shells-fell', { side, hex, units }),

  event('staged', { unit, hex }),
  event('boat-struck', { die, declared: unit, unit }),
  event('ran-in', { unit, hex }),
  event('swam', { die, unit, sank: z.boolean() }),
  event('drifted', { die, unit, aimedAt: hex, hex }),
  event('landed', { unit, hex, cost, halted: z.literal('mines').nullable() }),

  event('marker-placed', { marker: markerSchema }),
  event('marker-removed', { kind: z.enum(MARKER_KINDS), hex }),
  event('clearing-tried', { die, unit, hex, marker: z.enum(['mines', 'block']), cleared: z.boolean() }),
  event('flailed', { unit, hex, cost }),
  event('demolished', { unit, hex }),
  event('bridged', { unit, hex }),
  event('carpeted', { unit, hex }),

  // Section 13. `side` is the one that learns something.
  event('sighted', { side, units, hex }),
  event('slipped-from-sight', { side, units, hex: hex.nullable() }),
  event('mines-found', { side, hex }),
  event('charted', { side, hex, markers: z.array(markerSchema) }),
  event('contact', { side, hex }),
  event('halted', { side, unit, hex: hex.nullable(), cause: z.enum(['enemy', 'mines', 'blocked']) }),

  event('overridden', { override: loggedOverrideSchema, reason: z.string().optional() }),
  event('unit-added', { unit, name: z.string(), unitType: z.string() }),
  event('arrived', { unit, hex }),
  event('freed', { unit }),
  event('rallied', { unit }),
  event('postponed', { unit, turn: z.int().min(1) }),
  event('turns-set', { turns: z.int().min(1) }),

  ...MODULE_EVENTS,
]);

export type GameEvent = z.output<typeof eventSchema>;
export type EventOf<Type extends GameEvent['type']> = Extract<GameEvent, { type: Type }>;
export type Result = z.output<typeof resultSchema>;
export type Cause = z.output<typeof causeSchema>;
