import { DIE_FACES, type Die } from '../../rules/dice.ts';
import { percent } from '../../words/terms.ts';

/** The chance that a die shows this or more. */
export function shareOn(needs: Die): number {
  return DIE_FACES.filter((die) => die >= needs).length / DIE_FACES.length;
}

/** "50%", for a die that must show this or more. */
export function chanceOn(needs: Die): string {
  return percent(shareOn(needs));
}
