import type { Manner } from '../../rules/attack.ts';
import { DIE_FACES, type Die } from '../../rules/dice.ts';
import type { Side } from '../../scenario/vocabulary.ts';
import { SETBACK } from './worth.ts';

export type RollKind =
  | Manner
  | ('friendly' | 'boat' | 'swim' | 'drift' | 'scatter' | 'direction' | 'clearing')
  | ('hedge' | 'spotting' | 'registration' | 'watch' | 'rally')
  | ('table' | 'call' | 'breach' | 'marking' | 'hit' | 'burst' | 'shelter');

export type Count =
  | 'eliminated'
  | 'dispersed'
  | 'found'
  | 'swam'
  | 'aimed'
  | 'block'
  | 'on-target'
  | 'on-enemy'
  | 'cleared'
  | 'hits'
  | 'succeeded'
  | 'brought'
  | 'caught';

/** What one face of a die brings. */
export interface Face {
  /** To the side that rolls, in units, with the average of any dice that it leads straight to. */
  readonly worth: number;
  readonly counts: Partial<Record<Count, number>>;
}

export interface Roll {
  readonly side: Side;
  readonly kind: RollKind;
  readonly faces: readonly Face[];
  /** From the outcome that the event stores, whatever today's rules would make of its die. */
  readonly actual: Face;
}

export function roll<Outcome>(
  side: Side,
  kind: RollKind,
  outcome: Outcome,
  outcomeOf: (die: Die) => Outcome,
  faceOf: (outcome: Outcome) => Face,
): Roll {
  return { side, kind, faces: DIE_FACES.map((die) => faceOf(outcomeOf(die))), actual: faceOf(outcome) };
}

/** A try that is worth a setback to the enemy if it succeeds. */
export function tryRoll(side: Side | undefined, kind: RollKind, needs: Die, succeeded: boolean): Roll | null {
  const faceOf = (success: boolean): Face => ({ worth: success ? SETBACK : 0, counts: { succeeded: Number(success) } });
  return side ? roll(side, kind, succeeded, (die) => die >= needs, faceOf) : null;
}
