import type { Level } from '../../ai/levels.ts';
import { LAST_SEED, type Recipe } from '../../quick/recipe.ts';
import type { Side } from '../../scenario/vocabulary.ts';

/** All that is chosen before a quick battle. */
export interface Choices extends Recipe {
  /** The layouts on offer, of which `seed` is one. */
  readonly seeds: readonly number[];
  readonly company: 'solo' | 'two' | 'referee';
  readonly side: Side;
  readonly level: Level;
}

export const USUAL_CHOICES: Choices = {
  size: 'skirmish',
  mat: 'grass',
  game: 'crossroads',
  seed: 1,
  seeds: [1, 2, 3],
  company: 'solo',
  side: 'allied',
  level: 'recruit',
};

/** That layout and the two after it. */
export function layoutsFrom(seed: number): Pick<Choices, 'seed' | 'seeds'> {
  return { seed, seeds: [0, 1, 2].map((step) => (seed + step) % (LAST_SEED + 1)) };
}

export function withRecipe(choices: Choices, recipe: Recipe): Choices {
  return { ...choices, ...recipe, ...(!choices.seeds.includes(recipe.seed) && layoutsFrom(recipe.seed)) };
}
