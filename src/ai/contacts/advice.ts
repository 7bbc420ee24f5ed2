import type { Skill } from '../player.ts';

export const contactsAdvice: Skill = () => null;
