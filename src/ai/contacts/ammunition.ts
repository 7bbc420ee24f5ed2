import type { Position, Unit } from '../../rules/state.ts';

/** On the scale of `worthOf`: what a shot costs for each turn that it has to last, and at most. */
const [A_TURNS_SUPPLY, DEAREST] = [0.12, 0.4];

/** 17.9: a shot is free while the unit has one for every turn that is left. */
export function priceOfRound({ scenario, state }: Position, { rounds }: Unit): number {
  const turnsLeft = scenario.turns - state.turn + 1;
  return rounds && rounds < turnsLeft ? Math.min((A_TURNS_SUPPLY * turnsLeft) / rounds, DEAREST) : 0;
}
