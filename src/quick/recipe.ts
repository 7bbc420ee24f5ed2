import { QUICK_GAMES, type QuickGame } from '../scenario/quick-schema.ts';
import { MATS, type Mat } from '../scenario/vocabulary.ts';

export const SIZES = ['skirmish', 'armour'] as const;
export type Size = (typeof SIZES)[number];

export const LAST_SEED = 999_999;

/** All that a quick battle is made from. The size and the seed alone give the layout. */
export interface Recipe {
  readonly size: Size;
  readonly mat: Mat;
  readonly game: QuickGame;
  readonly seed: number;
}

/** "skirmish-snow-flag-4217" */
export function codeOf({ size, mat, game, seed }: Recipe): string {
  return [size, mat, game, seed].join('-');
}

/** Null if it is not the code of any recipe. */
export function recipeIn(code: string): Recipe | null {
  const words = code.toLowerCase().split('-');
  const size = SIZES.find((it) => it === words[0]);
  const mat = MATS.find((it) => it === words[1]);
  const game = QUICK_GAMES.find((it) => it === words[2]);
  const seed = words.length === 4 && /^\d+$/.test(words[3] ?? '') ? Number(words[3]) : Number.NaN;
  return size && mat && game && seed <= LAST_SEED ? { size, mat, game, seed } : null;
}
