import { parseScenario, type Scenario } from './scenario.ts';

/** The same scenario, to be played under section 13. */
export function withFog({ document }: Scenario): Scenario {
  return parseScenario({ ...document, modules: { ...document.modules, fog: {} } });
}
