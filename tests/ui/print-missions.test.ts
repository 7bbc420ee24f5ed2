import { expect, it } from 'vitest';
import { quickBattle } from '../../src/quick/generate.ts';
import type { Mission } from '../../src/scenario/contacts-schema.ts';
import type { Scenario } from '../../src/scenario/scenario.ts';
import { chitGroupsOf } from '../../src/ui/print/chits.ts';
import { inWholeBlocks, missionBlocksOf } from '../../src/ui/print/mission-list.ts';
import { setupLinesOf } from '../../src/ui/print/setup-list.ts';
import { MISSIONS, shipped } from '../support/shipped.ts';

const chitsUnder = (scenario: Scenario, title: string) =>
  chitGroupsOf(scenario, []).find((it) => it.title.startsWith(title))?.chits ?? [];
const sum = (counts: readonly number[]) => counts.reduce((all, count) => all + count, 0);

it.each(MISSIONS)('%s prints every row, package, fire mission, marker and counter of its mix', (name) => {
  const scenario = shipped(name);
  const { tables, packages, support, markers, mix } = scenario.modules.contacts as Mission;
  const blocks = missionBlocksOf(scenario);
  const linesUnder = (title: string) => blocks.find(([heading]) => heading?.name.startsWith(title))?.slice(1) ?? [];
  for (const table of tables) {
    const block = blocks.find(([heading]) => heading?.name === `d${table.die}: ${table.name}`) ?? [];
    expect(block.slice(1).map((line) => line.name.replace('–', '-'))).toEqual(table.rows.map(({ roll }) => `${roll}`));
  }
  expect(linesUnder('Packages').flatMap((line) => line.name || [])).toEqual(packages.map((it) => it.name));
  expect(sum(linesUnder('Fire support').map(({ boxes = 0 }) => boxes))).toBe(sum(support.map((it) => it.missions)));
  expect(chitsUnder(scenario, 'Contact markers')).toHaveLength(markers.flatMap(({ hexes }) => hexes).length);
  expect(chitsUnder(scenario, 'The counter mix')).toHaveLength(sum(Object.values(mix)));

  const columns = inWholeBlocks(blocks, 20);
  expect(columns.flat()).toEqual(blocks.flat());
  expect(Math.max(...columns.map(({ length }) => length))).toBeLessThanOrEqual(20);
});

it('a quick battle prints its fuel, kits, flags and reinforcements, and says where they go', () => {
  const scenario = quickBattle({ size: 'skirmish', mat: 'grass', game: 'flag', seed: 2 });
  const { fuel = [], kits = [], bases } = scenario.modules.quick ?? {};
  expect(chitsUnder(scenario, 'The battlefield').map((chit) => 'word' in chit && chit.word)).toEqual([
    ...fuel.map(() => 'Fuel'),
    ...kits.map(() => 'Aid kit'),
    ...['British', 'German', 'Barrage', 'Barrage'],
  ]);
  expect(chitsUnder(scenario, 'Reinforcements')).toHaveLength(12);
  expect(setupLinesOf(scenario, 'allied')).toContainEqual({ name: 'German flag', where: bases?.german });
  expect(missionBlocksOf(scenario)).toEqual([]);
});
