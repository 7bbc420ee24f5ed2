import type { Position } from '../../rules/state.ts';
import { turnName } from '../../words/terms.ts';

export function turnHeading({ scenario, state: { turn, phase } }: Position): string {
  if (turn > 0) return `${turnName(scenario, turn)} of ${scenario.turns}`;
  if (phase === 'quick.initiative') return 'Initiative';
  return phase === 'allied.patrol' ? 'Night' : 'Before H-Hour';
}
