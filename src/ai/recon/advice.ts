import { moverIn } from '../../game/choices.ts';
import { isDue } from '../../game/legality.ts';
import { isNight } from '../../modules/recon/rule-hooks.ts';
import type { Position } from '../../rules/state.ts';
import type { Advice } from '../advice.ts';
import type { Chance } from '../chance.ts';
import type { Level } from '../levels.ts';
import { patrolAdvice } from './patrols.ts';
import { sentryAdvice } from './sentries.ts';

/** Section 15: either side's next order by night. Null at any other decision. */
export function reconAdvice(position: Position, chance: Chance, level: Level): Advice | null {
  if (!isNight(position)) return null;
  const mover = moverIn(position);
  if (mover) return sentryAdvice(position, mover, level === 'recruit');
  return isDue(position, 'return') ? patrolAdvice(position, chance) : null;
}
