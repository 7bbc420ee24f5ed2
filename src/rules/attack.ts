import * as z from 'zod';
import { COLUMNS, type Column, SIDES } from '../scenario/vocabulary.ts';

const factorSchema = z.object({
  reason: z.enum([
    'close-range',
    'soft-target',
    'armour-at-range',
    'shells-on-armour',
    'into-town',
    'harmless',
    'long-range',
    'uphill',
    'shared',
    'in-cover',
    'splash',
  ]),
  times: z.number(),
});

/** What one attacker adds: its printed attack times its factors. The ships have no unit, nor has a battery. */
const shareSchema = z.object({
  unit: z.string().nullable(),
  /** 16.10: its name. */
  battery: z.string().optional(),
  printed: z.number(),
  factors: z.array(factorSchema),
  strength: z.number(),
});

const modifierSchema = z.object({
  reason: z.enum([
    'town',
    'woods',
    'marsh',
    'stream',
    'dispersed',
    'swimming',
    'close-combat',
    'hedge',
    'belly-up',
    'darkness',
    'on-the-move',
    'shaken',
    'elite',
    'foxholes',
    'leadership',
  ]),
  value: z.int(),
});

/** An attack with all its arithmetic, lacking only the die. */
export const attackSchema = z.object({
  manner: z.enum(['direct', 'opportunity', 'indirect', 'naval', 'mines', 'overrun', 'assault']),
  side: z.enum(SIDES),
  hex: z.string(),
  /** Carriers stand for their passengers. */
  targets: z.array(z.string()).min(1),
  shares: z.array(shareSchema),
  /** Null for mines, as is the defence. */
  strength: z.number().nullable(),
  defence: z.number().nullable(),
  /** What lends the targets its defence in place of their own. */
  shelter: z.enum(['fort', 'craft']).nullable(),
  /** After any shift; null below 1-4. */
  column: z.enum(COLUMNS).nullable(),
  shifted: z.boolean(),
  modifiers: z.array(modifierSchema),
});

export type Attack = z.output<typeof attackSchema>;
export type Manner = Attack['manner'];
export type Share = Attack['shares'][number];
export type Factor = Share['factors'][number];
export type Modifier = Attack['modifiers'][number];

export function shareOf(unit: string | null, printed: number, factors: Factor[]): Share {
  return { unit, printed, factors, strength: factors.reduce((strength, { times }) => strength * times, printed) };
}

export function strengthOf(shares: readonly Share[]): number {
  return shares.reduce((sum, { strength }) => sum + strength, 0);
}

export function modifierOf({ modifiers }: Pick<Attack, 'modifiers'>): number {
  return modifiers.reduce((sum, { value }) => sum + value, 0);
}

/** Keeps a third of 36 from falling just short of 12. */
const ROUNDING = 1e-9;
const EVEN = COLUMNS.indexOf('1-1');

/** 6.4: odds round in the defender's favour. The place in `COLUMNS`, which is negative below 1-4. */
export function columnNumber(strength: number, defence: number): number {
  const ratio = strength / defence;
  const fromEven = ratio + ROUNDING >= 1 ? Math.floor(ratio + ROUNDING) - 1 : 1 - Math.ceil(1 / ratio - ROUNDING);
  return Math.min(EVEN + fromEven, COLUMNS.length - 1);
}

/** Null below 1-4. */
export function columnOf(strength: number, defence: number): Column | null {
  return COLUMNS[columnNumber(strength, defence)] ?? null;
}

/** The attack with those of the modifiers that apply. */
export function withModifiers(attack: Attack, modifiers: readonly (Modifier | false | undefined)[]): Attack {
  const added = modifiers.filter((it) => typeof it === 'object');
  return added.length > 0 ? { ...attack, modifiers: [...attack.modifiers, ...added] } : attack;
}

/** Fire with one more factor on every share. Under fog of war its shares may be only some of its strength. */
export function withFactor(attack: Attack, factor: Factor): Attack {
  const { strength: before, defence } = attack;
  if (before === null || defence === null) return attack;
  const shares = attack.shares.map((share) => ({
    ...share,
    ...shareOf(share.unit, share.printed, [...share.factors, factor]),
  }));
  const strength = before * factor.times;
  return { ...attack, shares, strength, column: columnOf(strength, defence) };
}

export function columnAbove(column: Column): Column {
  return COLUMNS[COLUMNS.indexOf(column) + 1] ?? column;
}

export function isAtLeast(column: Column | null, floor: Column): boolean {
  return column !== null && COLUMNS.indexOf(column) >= COLUMNS.indexOf(floor);
}

/** Drops attackers, the weakest first, for as long as the column stays as good. */
export function withoutSpares<Attacker>(
  attackers: Attacker[],
  attackBy: (some: Attacker[]) => Attack | null,
): Attacker[] {
  const { column, shares = [] } = attackBy(attackers) ?? {};
  const strength = (attacker: Attacker): number => shares[attackers.indexOf(attacker)]?.strength ?? 0;
  return attackers
    .toSorted((a, b) => strength(a) - strength(b))
    .reduce((kept, weakest) => {
      const fewer = kept.filter((attacker) => attacker !== weakest);
      return fewer.length > 0 && attackBy(fewer)?.column === column ? fewer : kept;
    }, attackers);
}
