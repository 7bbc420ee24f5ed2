import { LEVELS, type Level } from '../../ai/levels.ts';
import { capitalised } from '../../words/terms.ts';

export const LEVEL_NAMES = Object.fromEntries(LEVELS.map((it) => [it, capitalised(it)])) as Record<Level, string>;
