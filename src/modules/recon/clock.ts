import type { GameEvent } from '../../rules/events.ts';
import type { Procedure } from '../../rules/procedures.ts';
import type { Outcome } from '../../rules/ruling.ts';
import type { Position } from '../../rules/state.ts';
import type { Recon } from './facts.ts';

/** 15.2 */
export const MINUTES_AN_ACTION = 5;

export function hasRecon({ state }: Position): boolean {
  return state.recon !== undefined;
}

/** The caller has checked that the game has one. */
export function reconOf({ state }: Position): Recon {
  return state.recon as Recon;
}

export function minutesLeft({ scenario, state }: Position): number {
  return (scenario.modules.recon?.minutes ?? 0) - (state.recon?.minutes ?? 0);
}

export function hasTimeLeft(position: Position): boolean {
  return minutesLeft(position) >= MINUTES_AN_ACTION;
}

/** 15.2: an action, which takes its time whatever comes of it. */
export function action(next: readonly Procedure[], events: readonly GameEvent[] = []): Outcome {
  return { events: [{ type: 'time-passed', rule: '15.2', minutes: MINUTES_AN_ACTION }, ...events], next };
}
