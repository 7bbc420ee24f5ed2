import { expect, it } from 'vitest';
import { scenarioNamed } from '../../src/cli/named-scenario.ts';
import { summaryOf } from '../../src/match/game-summary.ts';
import { MISSIONS } from '../support/shipped.ts';
import { hHour } from './command.ts';

it('finds a mission by its name, and a quick battle by its code', () => {
  for (const name of MISSIONS) expect(scenarioNamed(name).modules.contacts?.tables.length).toBeGreaterThan(0);
  expect(scenarioNamed('quick:Armour-snow-flag-7').modules.quick?.code).toBe('armour-snow-flag-7');
  expect(() => scenarioNamed('quick:armour-mud-flag-7')).toThrow('the ground (grass, snow or desert)');
  expect(() => scenarioNamed('heartbreak')).toThrow('did you mean "heartbreak-crossroads"?');
  expect(() => scenarioNamed('armour-snow-flag-7')).toThrow('did you mean "quick:armour-snow-flag-7"?');
});

it('counts the units that arrived in a mission', () => {
  const match = { allied: 'random', german: 'random', games: 1, seed: 1 } as const;
  const { arrivals, save } = summaryOf(scenarioNamed('cat-and-mouse'), match, 0, true);
  expect(arrivals.length).toBe(save?.match(/"unit-added"/g)?.length);
  expect(arrivals).toContainEqual({ side: 'german', name: 'Panther' });
});

it('knows a quick battle that was won on its own terms', () => {
  const match = { allied: 'recruit', german: 'random', games: 1, seed: 1 } as const;
  const { ending, turns, save } = summaryOf(scenarioNamed('quick-crossroads'), match, 0, true);
  expect(save).toMatch(/"crossroads-scored"[^}]*"points":5/);
  expect([ending, turns >= 5]).toEqual(['aim', true]);
});

it('simulate sums up a quick battle on its own terms, and adds no rule to a mission', async () => {
  const [battle, mission] = await Promise.all([
    hHour('simulate', 'quick:skirmish-snow-crossroads-7', '--german', 'random'),
    hHour('simulate', 'hill-629', '--fog', '--free-setup'),
  ]);
  expect(battle.stdout).toMatch(
    /rules for Hold the Crossroads\n.*Games ended: \d by their aim, \d by a wipe-out, \d on time/s,
  );
  expect(battle.stdout).not.toContain('Mean score');
  expect(mission).toMatchObject({
    status: 1,
    stderr: 'Hill 629 cannot take --free-setup or --fog: it is a mission, and is played as it is written (17.1)\n',
  });
});
