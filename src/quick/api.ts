import * as z from 'zod';
import { parseInput } from '../scenario/input-error.ts';
import { QUICK_GAMES } from '../scenario/quick-schema.ts';
import type { Scenario } from '../scenario/scenario.ts';
import { MATS } from '../scenario/vocabulary.ts';
import { quickBattle as generated } from './generate.ts';
import { LAST_SEED, type Recipe, SIZES } from './recipe.ts';

const recipeSchema = z.strictObject({
  size: z.enum(SIZES),
  mat: z.enum(MATS),
  game: z.enum(QUICK_GAMES),
  seed: z.int().min(0).max(LAST_SEED),
});

/** Section 18: the same recipe always gives the same scenario. Throws an InputError. */
export function quickBattle(recipe: Recipe): Scenario {
  return generated(parseInput(recipeSchema, recipe, 'The quick battle cannot be made'));
}
