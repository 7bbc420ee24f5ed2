import type { Skill } from '../player.ts';
import { VETERAN } from './judgement.ts';
import { veteranAdvice } from './routine.ts';

export const veteranSkill: Skill = (position, chance) => veteranAdvice(VETERAN, position, chance);
