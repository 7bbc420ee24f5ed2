import { moverIn } from '../../game/choices.ts';
import { decisionIn, isDue } from '../../game/legality.ts';
import type { Side } from '../../scenario/vocabulary.ts';
import type { Skill } from '../player.ts';
import { passingShot, underFire } from './reactions.ts';
import { type Situation, situationOf } from './situation.ts';
import { temperOf } from './temper.ts';
import { onToken } from './token.ts';

/** Section 16: a token, a passing shot, or whether to take cover. Setting up and landing are as in any game. */
export const bagAdvice: Skill = (position, chance, level) => {
  const situation = (): Situation => situationOf(position, decisionIn(position)?.seat as Side, temperOf(level));
  const [top] = position.state.pending;
  if (top?.kind === 'cover') return underFire(situation(), top.attack);
  const mover = moverIn(position);
  if (mover) return passingShot(situation(), mover);
  return isDue(position, 'barrage') ? onToken(situation(), chance) : null;
};
