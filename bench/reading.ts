import { stringify } from 'yaml';
import { stepsOf } from '../src/game/game.ts';
import { Replay } from '../src/game/replay.ts';
import { InputError, openGame, parseScenario } from '../src/index.ts';
import { playOut, tableFor } from '../src/match/match.ts';
import { parseYaml } from '../src/scenario/yaml.ts';
import { crowdedGoldBeach, tiled } from './positions.ts';
import { race } from './race.ts';

const readYaml = (text: string): unknown => parseScenario(parseYaml(text, 'scenario.yaml'));
const match = { games: 1, seed: 1, allied: 'random', german: 'random' } as const;

function replayBackwards(save: string): void {
  const replay = new Replay(openGame(save), 'allied');
  for (let index = replay.last; index >= 0; index--) replay.positionAt(index);
}

for (const [across, down] of [
  [1, 1],
  [5, 2],
] as const) {
  const { scenario } = tiled(crowdedGoldBeach(), across, down).position;
  const [yaml, save] = [stringify(scenario.document), playOut(tableFor(scenario, match, 0), match).table.save()];
  const [reading = 0, opening = 0, replaying = 0] = race(
    5,
    () => readYaml(yaml),
    () => openGame(save),
    () => replayBackwards(save),
  );
  const steps = stepsOf(openGame(save)).length;
  console.log(
    `${scenario.board.hexes.length} hexes, ${scenario.counters.length} units: the scenario is read in ${Math.round(reading)} ms;`,
    `a save of ${steps} steps and ${Math.round(save.length / 1000)} kB opens in ${Math.round(opening)} ms;`,
    `a step back in its replay takes ${((replaying - opening) / steps).toFixed(1)} ms`,
  );
}

const step =
  '{"seat":"dice","order":{"type":"roll","value":1},"events":[{"type":"dispersed","rule":"6.6","unit":"u1"}]},';
const OVER_LIMITS: Record<string, [(text: string) => unknown, string]> = {
  'deep YAML': [readYaml, '['.repeat(1e6)],
  'many fields': [readYaml, 'a: 0\n'.repeat(2e5)],
  'many units': [
    readYaml,
    `units:\n${'- { id: platoon-1000, type: rifle, name: A Company 1 Hampshires, formation: hampshires, hex: B4 }\n'.repeat(9999)}`,
  ],
  'many steps': [openGame, `{"save":"h-hour","format":1,"steps":[${step.repeat(2.7e5)}0]}`],
};
for (const [name, [read, text]] of Object.entries(OVER_LIMITS)) {
  const began = performance.now();
  try {
    read(text);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    console.log(
      `${name}, ${(text.length / 1e6).toFixed(1)} MB: ${Math.round(performance.now() - began)} ms. ${error.message}`,
    );
  }
}
