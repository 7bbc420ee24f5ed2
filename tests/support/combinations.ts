import type { Scenario } from '../../src/index.ts';
import { withFreeSetup } from '../../src/scenario/free-setup.ts';
import { isPlayedAsWritten, whyNoNight } from '../../src/scenario/module-checks.ts';
import { CROSSINGS } from '../../src/scenario/module-schema.ts';
import { type Choices, withChoices } from '../../src/scenario/with-modules.ts';

const SIGHT: readonly Choices[] = [{}, { fog: true }, { recon: true }];

/** Every way to choose the optional rules. The night brings its own fog. */
const CHOICES: readonly Choices[] = [undefined, ...CROSSINGS].flatMap((bocage) =>
  SIGHT.flatMap((sight) => [false, true].map((bag) => ({ bocage, bag, ...sight }))),
);

/** `Melee, tested hedges, fog, bag, free set-up` */
export function titleOf({ name, modules: { bocage, ...others }, options }: Scenario): string {
  const hedges = bocage && (bocage.crossing === 'banks' ? 'banks' : 'tested hedges');
  return [name, hedges, ...Object.keys(others), options.freeSetup && 'free set-up'].filter(Boolean).join(', ');
}

/** Each different game that a scenario allows, with both set-ups. `written` may suit its scenario to the choices. */
export function combinationsOf(written: (choices: Choices) => Scenario): Scenario[] {
  if (isPlayedAsWritten(written({}))) return [written({})];
  const games = CHOICES.flatMap((choices) => {
    const scenario = written(choices);
    return choices.recon && whyNoNight(scenario) ? [] : withChoices(scenario, choices);
  });
  const different = new Map(games.map((scenario) => [titleOf(scenario), scenario]));
  return [...different.values()].flatMap((scenario) => [scenario, withFreeSetup(scenario)]);
}
