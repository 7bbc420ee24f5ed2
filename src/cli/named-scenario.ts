import { existsSync } from 'node:fs';
import { quickBattle } from '../quick/generate.ts';
import { recipeIn } from '../quick/recipe.ts';
import { InputError } from '../scenario/input-error.ts';
import type { Scenario } from '../scenario/scenario.ts';
import { didYouMean } from '../scenario/suggest.ts';
import { CODE_FORM } from '../words/modules/settings.ts';
import { findScenario, readScenario, shippedScenarios } from './files.ts';

const QUICK = 'quick:';

/** The battle that `quick:CODE` makes; null for any other name. Throws an InputError if it is no code. */
export function generated(name: string): Scenario | null {
  if (!name.toLowerCase().startsWith(QUICK)) return null;
  const recipe = recipeIn(name.slice(QUICK.length));
  if (!recipe) throw new InputError(`${name} is not a quick battle`, [{ path: '', message: CODE_FORM }]);
  return quickBattle(recipe);
}

/** As `findScenario`, but throws an InputError if the name seems to be a slip for a shipped one. */
export function fileNamed(name: string): string {
  const file = findScenario(name);
  const isAmiss = /^[\w-]+$/.test(file) && !existsSync(file);
  const guess = isAmiss && didYouMean(name, [...shippedScenarios().keys(), ...(recipeIn(name) ? [QUICK + name] : [])]);
  if (guess) throw new InputError(`${name} cannot be read`, [{ path: '', message: `there is no such file${guess}` }]);
  return file;
}

/** A scenario file, a shipped scenario or mission, or a quick battle by its code. */
export function scenarioNamed(name: string): Scenario {
  return generated(name) ?? readScenario(fileNamed(name));
}
