import { type Attack, columnOf, type Factor, modifierOf, type Share } from '../rules/attack.ts';
import type { Scenario } from '../scenario/scenario.ts';
import { FACTOR_REASONS, MODIFIER_REASONS } from './arithmetic.ts';
import { figure, listed, signed, unitName } from './terms.ts';

const TIMES: Record<number, string> = { 0: 'cancelled', 0.5: 'halved', 2: 'doubled' };

function factorWords({ reason, times }: Factor): string {
  if (reason === 'shared') return `shared among ${Math.round(1 / times)} targets`;
  const { words } = FACTOR_REASONS[reason];
  const cause =
    reason === 'uphill' || reason === 'into-town'
      ? `firing ${words}`
      : words.replace(/^(soft|armoured|target) /, 'the $1 ');
  return `${TIMES[times] ?? `times ${figure(times)}`} for ${cause}`;
}

/** "13 doubled for close range is 26" */
function shareWords({ printed, factors, strength }: Share): string {
  return factors.length === 0
    ? figure(printed)
    : `${figure(printed)} ${listed(factors.map(factorWords))} is ${figure(strength)}`;
}

const SHELTERS = { fort: "the fort's ", craft: "the landing craft's " };

export function firerName(scenario: Scenario, { unit, battery }: Share): string {
  return unit === null ? (battery ?? 'The ships') : unitName(scenario, unit);
}

/** An attack's arithmetic in sentences: "13 doubled for close range is 26, against 8: 3-1." */
export function workingOf(attack: Attack, scenario: Scenario): string[] {
  const { shares, strength, defence, shelter, column, shifted, modifiers } = attack;
  if (strength === null || defence === null) return [`Mines always attack at ${column}.`];
  const [only] = shares.length === 1 && shares[0]?.strength === strength ? shares : [];
  const plain = columnOf(strength, defence);
  const sum = only ? shareWords(only) : `${shares.length > 1 ? 'Together' : 'In all'} ${figure(strength)}`;
  const reasons = modifiers.map(({ reason, value }) => `${signed(value)} (${MODIFIER_REASONS[reason].words})`);
  return [
    ...(only ? [] : shares.map((share) => `${firerName(scenario, share)}: ${shareWords(share)}.`)),
    `${sum}, against ${shelter ? SHELTERS[shelter] : ''}${figure(defence)}: ${plain ?? 'below 1-4'}.`,
    ...(shifted
      ? [
          `${attack.manner === 'overrun' ? 'An overrun goes' : 'Engineers with infantry go'} one column up, to ${column}.`,
        ]
      : []),
    ...(!plain && column ? [`The referee lets it be made at ${column}.`] : []),
    ...(reasons.length > 0
      ? [
          `The die takes ${listed(reasons)}${reasons.length > 1 ? `: ${signed(modifierOf(attack))} in all` : ''}. Low is better for the attacker.`,
        ]
      : []),
  ];
}
