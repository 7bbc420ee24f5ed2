/**
 * Measures what each kind of Funny is worth: `npx tsx scripts/funnies.ts SCENARIO GAMES SEED [ABILITY...]` plays
 * veterans with the whole force, and then without each kind, and prints the British results.
 */
import { findScenario, readScenario } from '../src/cli/files.ts';
import { playOut, tableFor } from '../src/match/match.ts';
import { parseScenario, type Scenario } from '../src/scenario/scenario.ts';
import { resultsLine } from './results-line.ts';

function without(scenario: Scenario, ability: string): Scenario {
  const { document, counters, landingPlan } = scenario;
  const gone = counters.filter(({ type }) => type.abilities.some((it) => it === ability)).map(({ id }) => id);
  return parseScenario({
    ...document,
    units: document.units.filter(({ id }) => !gone.includes(id)),
    landingPlan: landingPlan.filter(({ unit }) => !gone.includes(unit)),
  });
}

const [name = 'gold-beach', games = '200', seed = '1', ...chosen] = process.argv.slice(2);
const whole = readScenario(findScenario(name));
const match = { games: Number(games), seed: Number(seed), allied: 'veteran', german: 'veteran' } as const;
for (const ability of chosen.length > 0 ? chosen : ['nothing', 'flail', 'avre', 'bridgelayer', 'bobbin']) {
  const scenario = without(whole, ability);
  const results = Array.from(
    { length: match.games },
    (_, index) => playOut(tableFor(scenario, match, index), match).result,
  );
  console.log(`without ${ability}: ${resultsLine(results)}`);
}
