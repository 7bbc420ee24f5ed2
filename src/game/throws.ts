import { DIE_FACES } from '../rules/dice.ts';
import type { GameEvent } from '../rules/events.ts';
import type { Position } from '../rules/state.ts';

export const USUAL_SIDES = DIE_FACES.length;

/** A die of any size, as it fell. */
export interface Throw {
  readonly face: number;
  readonly sides: number;
}

/** A lone reinforcement comes with no die (18.13), and a draw from the bag is not one. */
export function throwIn(event: GameEvent): Throw | null {
  if ('die' in event) return { face: event.die, sides: USUAL_SIDES };
  return 'face' in event && event.sides > 1 ? { face: event.face, sides: event.sides } : null;
}

export function isThrow(event: GameEvent): boolean {
  return throwIn(event) !== null;
}

/** The die that a step rolled. */
export function throwAmong(events: readonly GameEvent[]): Throw | null {
  const event = events.find(isThrow);
  return event ? throwIn(event) : null;
}

export function facesOf(sides: number): number[] {
  return Array.from({ length: sides }, (_, index) => index + 1);
}

/** For a position that waits on the dice: false of a draw, and of a die for something unseen (13.8). */
export function showsItsDie({ state }: Position): boolean {
  return state.pending.length > 0 || state.phase === 'quick.initiative';
}
