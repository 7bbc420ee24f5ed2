import { decisionIn } from '../../game/legality.ts';
import { doctrinesOf, outlookOf } from '../doctrine.ts';
import type { Skill } from '../player.ts';
import { companyAdvice } from './company.ts';
import { germanAdvice } from './germans.ts';

/** Section 17: it gives the orders that only a mission has, and leaves the other units to the level's usual play. */
export const contactsAdvice: Skill = (position, chance, level, usual) =>
  decisionIn(position)?.seat === 'german'
    ? germanAdvice(position, chance, usual)
    : companyAdvice(outlookOf(doctrinesOf(level, position.scenario), position, 'allied'), chance, usual);
