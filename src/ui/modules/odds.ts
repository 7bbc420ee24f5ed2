import { type Die, shareOn } from '../../rules/dice.ts';
import { percent } from '../../words/terms.ts';

/** "50%", for a die that must show this or more. */
export function chanceOn(needs: Die): string {
  return percent(shareOn(needs));
}
