import type { Attack, Factor, Manner, Modifier } from '../rules/attack.ts';
import { modifierOf } from '../rules/attack.ts';
import { figure, signed } from './terms.ts';

interface Reason {
  readonly words: string;
  readonly rule: string;
}

export const FACTOR_REASONS: Record<Factor['reason'], Reason> = {
  'close-range': { words: 'close range', rule: '6.2' },
  'soft-target': { words: 'soft target', rule: '6.2' },
  'armour-at-range': { words: 'distant armour', rule: '6.2' },
  'shells-on-armour': { words: 'armoured target', rule: '6.2' },
  'into-town': { words: 'into a town', rule: '6.2' },
  harmless: { words: 'armoured target', rule: '6.2' },
  'long-range': { words: 'long range', rule: '6.2' },
  uphill: { words: 'uphill', rule: '6.2' },
  shared: { words: 'shared out', rule: '7.4' },
  'in-cover': { words: 'target in cover', rule: '16.7' },
  splash: { words: 'splash', rule: '16.10' },
};

export const MODIFIER_REASONS: Record<Modifier['reason'], Reason> = {
  town: { words: 'town', rule: '4.1' },
  woods: { words: 'woods', rule: '4.1' },
  marsh: { words: 'marsh', rule: '4.1' },
  stream: { words: 'stream', rule: '4.1' },
  dispersed: { words: 'already dispersed', rule: '6.5' },
  swimming: { words: 'swimming tank', rule: '8.2' },
  'close-combat': { words: 'close combat', rule: '11.3' },
  hedge: { words: 'hedge', rule: '14.3' },
  'belly-up': { words: 'climbing a hedge', rule: '14.5' },
  darkness: { words: 'darkness', rule: '15.6' },
  'on-the-move': { words: 'on the move', rule: '16.4' },
  shaken: { words: 'firer dispersed', rule: '16.5' },
  elite: { words: 'elite', rule: '16.9' },
  foxholes: { words: 'foxholes', rule: '17.13' },
  leadership: { words: 'leadership', rule: '17.6' },
};

export const MANNER_WORDS: Record<Manner, string> = {
  direct: 'Direct fire',
  opportunity: 'Opportunity fire',
  indirect: 'Indirect fire',
  naval: 'Naval gunfire',
  mines: 'Mines',
  overrun: 'Overrun',
  assault: 'Close assault',
};

export function timesText({ reason, times }: Factor): string {
  return reason === 'shared' ? `÷${Math.round(1 / times)}` : `×${figure(times)}`;
}

/** "26 against 8: 3-1, die +1" */
export function oddsText(attack: Attack): string {
  const { strength, defence, column, shifted } = attack;
  const sum = strength === null || defence === null ? '' : `${figure(strength)} against ${figure(defence)}: `;
  const modifier = modifierOf(attack);
  return `${sum}${column ?? 'below 1-4'}${shifted ? ' with the shift' : ''}${modifier ? `, die ${signed(modifier)}` : ''}`;
}
