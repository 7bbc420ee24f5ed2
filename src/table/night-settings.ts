import * as z from 'zod';
import { orderSchema } from '../rules/orders.ts';
import { PHASES, SIDES } from '../scenario/vocabulary.ts';
import { SPEEDS } from './tempo.ts';

export const MOST_COMMANDS = 6;
export const LONGEST_NAME = 30;

/** 3.11: one player's share of a side. A side's first command also leads every unit that no other does. */
const commandSchema = z.object({
  id: z.string().regex(/^(allied|german)-\d$/),
  side: z.enum(SIDES),
  name: z.string().min(1).max(LONGEST_NAME),
  formations: z.array(z.string()),
});

const seconds = z.int().min(1).max(7200).nullable();

/** What the referee may change at any time. */
export const houseRulesSchema = z.object({
  dice: z.enum(['app', 'real']),
  speed: z.enum(SPEEDS),
  phaseSeconds: seconds,
  shotSeconds: seconds,
  isPaused: z.boolean(),
  theme: z.enum(['usual', 'contrast']),
  camera: z.enum(['action', 'pointer', 'whole']),
  /** The projector explains each die, and the game waits for the referee before and after it. */
  isTeaching: z.boolean().optional(),
});

/** A refereed game's part of the table's settings. */
export const nightSchema = houseRulesSchema.extend({
  commands: z
    .array(commandSchema)
    .max(MOST_COMMANDS)
    .refine((all) => SIDES.every((side) => all.some((it) => it.side === side)), 'each side needs a command')
    .refine((all) => new Set(all.map(({ id }) => id)).size === all.length, 'two commands share an id'),
  /** The commands that have finished the phase, and those that have passed the shot on offer. */
  ready: z.array(z.string()),
  passed: z.array(z.string()),
  /** 3.11: German set-up orders given while the British were still planning. */
  ahead: z.array(orderSchema),
  /** Every override, with those that a rewind has since taken out of the game. */
  ledger: z.array(z.object({ turn: z.int().min(0), phase: z.enum(PHASES), text: z.string() })),
});

export type Command = z.output<typeof commandSchema>;
export type HouseRules = z.output<typeof houseRulesSchema>;
export type NightSettings = z.output<typeof nightSchema>;

export const USUAL_HOUSE_RULES: HouseRules = {
  dice: 'app',
  speed: 'normal',
  phaseSeconds: null,
  shotSeconds: null,
  isPaused: false,
  theme: 'usual',
  camera: 'action',
};

export function nightFor(commands: readonly Command[], rules: Partial<HouseRules> = {}): NightSettings {
  return { ...USUAL_HOUSE_RULES, ...rules, commands: [...commands], ready: [], passed: [], ahead: [], ledger: [] };
}

/** One command for each side, named after it. */
export function wholeSides(names: Record<Command['side'], string>): Command[] {
  return SIDES.map((side) => ({ id: `${side}-1`, side, name: names[side].slice(0, LONGEST_NAME), formations: [] }));
}
