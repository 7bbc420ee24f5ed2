import { type Hexside, hexesBeside } from '../hex/hexside.ts';
import type { Result } from '../rules/events.ts';
import type { Scenario } from '../scenario/scenario.ts';
import { isSideless, type MarkerKind, type Phase, sideOf } from '../scenario/vocabulary.ts';

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** "fire", "movement", "set-up" */
export function stageOf(phase: Phase): string {
  return phase === 'german.setup' ? 'set-up' : phase.slice(phase.indexOf('.') + 1);
}

export function unitName({ counters }: Scenario, id: string): string {
  return counters.find((it) => it.id === id)?.name ?? id;
}

export function batteryName({ modules }: Scenario, id: string): string {
  return (modules.bag?.batteries ?? modules.contacts?.support)?.find((it) => it.id === id)?.name ?? id;
}

/** "between C4 and C5" */
export function between(hexside: Hexside): string {
  return `between ${hexesBeside(hexside).join(' and ')}`;
}

/** "turn", or under the bag "round" */
export function turnWord({ modules }: Pick<Scenario, 'modules'>): string {
  return modules.bag ? 'round' : 'turn';
}

/** "Turn 3", under the bag "Round 3", or the "Night" that comes before the first */
export function turnName(scenario: Scenario, turn: number): string {
  return turn === 0 && scenario.modules.recon ? 'Night' : `${capitalised(turnWord(scenario))} ${turn}`;
}

/** "British movement" */
export function phaseName({ sides }: Pick<Scenario, 'sides'>, phase: Phase): string {
  return isSideless(phase) ? `The ${stageOf(phase)}` : `${sides[sideOf(phase)]} ${stageOf(phase)}`;
}

const FRACTIONS: Record<number, string> = { 0.25: '¼', 0.5: '½', 0.75: '¾' };

/** Halves and quarters as fractions, and anything finer to two places. */
export function figure(value: number): string {
  const size = Math.abs(value);
  const fraction = FRACTIONS[size % 1];
  const text = fraction ? `${Math.floor(size) || ''}${fraction}` : String(Number(size.toFixed(2)));
  return value < 0 ? `−${text}` : text;
}

export function signed(value: number): string {
  return value > 0 ? `+${figure(value)}` : figure(value);
}

/** "a 6", "4 or more" */
export function needsWords(needs: number): string {
  return needs === 6 ? 'a 6' : `${needs} or more`;
}

export function percent(chance: number): string {
  return `${Math.round(chance * 100)}%`;
}

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${figure(count)} ${count > 0 && count <= 1 ? one : many}`;
}

/** "2 h 15 min" */
export function timeWords(minutes: number): string {
  const [hours, rest] = [Math.floor(minutes / 60), minutes % 60];
  return [hours > 0 && `${hours} h`, (rest > 0 || hours === 0) && `${rest} min`].filter(Boolean).join(' ');
}

const LIST = new Intl.ListFormat('en-GB');

export function listed(items: readonly string[]): string {
  return LIST.format(items);
}

const ALTERNATIVES = new Intl.ListFormat('en-GB', { type: 'disjunction' });

export function either(items: readonly string[]): string {
  return ALTERNATIVES.format(items);
}

export const MARKER_WORDS: Record<MarkerKind, { name: string; effect: string; rule: string }> = {
  mines: { name: 'Mines', effect: 'Stop whoever enters, then attack at 2-1', rule: '9.1' },
  block: { name: 'Block', effect: 'Sinks boats and bars vehicles', rule: '9.2' },
  trench: { name: 'Trench', effect: 'Bars vehicles until it is bridged', rule: '9.2' },
  fort: { name: 'Fort', effect: 'One armoured target for all inside', rule: '6.3' },
  wreck: { name: 'Wreck', effect: 'Counts toward the stacking limit', rule: '2.2' },
  bridge: { name: 'Bridge', effect: 'Takes vehicles over a trench or stream', rule: '9.6' },
  carpet: { name: 'Carpet', effect: 'Entered as clear ground', rule: '4.4' },
};

/** "Tactical British victory". A quick battle has no levels of victory. */
export function verdictName({ sides, modules }: Scenario, { winner, level }: Result): string {
  if (winner === 'draw') return 'Draw';
  return `${modules.quick ? '' : `${capitalised(level)} `}${sides[winner]} victory`;
}
