import type { Token } from '../../modules/bag/facts.ts';
import { bagOf, tokensOf } from '../../modules/bag/tokens.ts';
import type { Position } from '../../rules/state.ts';
import type { Scenario } from '../../scenario/scenario.ts';
import { SIDES } from '../../scenario/vocabulary.ts';
import { percent } from '../terms.ts';

export function tokenName({ sides }: Scenario, token: Token): string {
  return token === 'timer' ? 'The timer' : `${sides[token]} token`;
}

/** 16.2: the chance that the next draw ends the round. Tokens that fog hides can only lower it. */
export function chanceOfEnding(position: Position): string {
  const counts = SIDES.map((side) => tokensOf(position, side));
  if (bagOf(position).isFirstDraw) return percent(0);
  const most = percent(1 / counts.reduce<number>((all, count) => all + (count ?? 0), 1));
  if (!counts.includes(null)) return most;
  return counts.some(Boolean) ? `≤${most}` : '?';
}

/** "11 American tokens, 8 German tokens and the timer" */
export function contentsOf(position: Position): string {
  const [allied, german] = SIDES.map((side) => {
    const count = tokensOf(position, side);
    return `${count ?? 'an unknown number of'} ${tokenName(position.scenario, side)}${count === 1 ? '' : 's'}`;
  });
  return bagOf(position).isFirstDraw ? `${allied} and ${german}` : `${allied}, ${german} and the timer`;
}
