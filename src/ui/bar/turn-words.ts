import type { Position } from '../../rules/state.ts';
import type { Scenario } from '../../scenario/scenario.ts';

/** "Turn 3", or under the bag "Round 3". */
export function turnName({ modules }: Scenario, turn: number): string {
  return `${modules.bag ? 'Round' : 'Turn'} ${turn}`;
}

export function turnHeading({ scenario, state: { turn, phase } }: Position): string {
  if (turn > 0) return `${turnName(scenario, turn)} of ${scenario.turns}`;
  return phase === 'allied.patrol' ? 'Night' : 'Before H-Hour';
}
