import type { Skill } from '../player.ts';

export const quickAdvice: Skill = () => null;
