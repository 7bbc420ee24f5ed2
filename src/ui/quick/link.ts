import { quickBattle } from '../../quick/generate.ts';
import { codeOf, type Recipe, recipeIn } from '../../quick/recipe.ts';
import type { Scenario } from '../../scenario/scenario.ts';
import { announce, complain } from '../kit/Toast.tsx';

const recipes = new WeakMap<Scenario['modules'], Recipe | null>();

function battleIn({ document: { map, units, unitTypes, modules, turns } }: Scenario): string {
  return JSON.stringify([map, units, unitTypes, modules, turns]);
}

/** Null if the scenario has no code, or has been edited so that its code would make another battle. */
export function recipeOf(scenario: Scenario): Recipe | null {
  const { modules } = scenario;
  if (!recipes.has(modules)) {
    const recipe = recipeIn(modules.quick?.code ?? '');
    recipes.set(modules, recipe && battleIn(quickBattle(recipe)) === battleIn(scenario) ? recipe : null);
  }
  return recipes.get(modules) ?? null;
}

export function linkTo(recipe: Recipe): string {
  return `${location.origin}${location.pathname}#quick=${codeOf(recipe)}`;
}

/** What the page's address gives as a battle's code, good or bad. */
export function codeInAddress(): string | null {
  return new URLSearchParams(location.hash.slice(1)).get('quick');
}

export async function copyLink(recipe: Recipe): Promise<void> {
  try {
    await navigator.clipboard.writeText(linkTo(recipe));
    announce('The link to this battle is on the clipboard.');
  } catch {
    complain(`The browser would not copy the link. Copy it yourself:\n${linkTo(recipe)}`);
  }
}
