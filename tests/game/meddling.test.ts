import { expect, it } from 'vitest';
import { quickBattle } from '../../src/index.ts';
import { withFreeSetup } from '../../src/scenario/free-setup.ts';
import { QUICK_GAMES } from '../../src/scenario/quick-schema.ts';
import { withBag, withFog } from '../../src/scenario/with-modules.ts';
import { meddle } from '../support/meddling.ts';
import { mission } from '../support/melee.ts';
import { shipped } from '../support/shipped.ts';

const GAMES = Number(process.env.MEDDLINGS ?? 8);
const firstWave = shipped('first-wave');

it.each([
  ['First Wave', firstWave],
  ['First Wave from a free set-up', withFreeSetup(firstWave)],
  ['First Wave under fog of war', withFog(firstWave)],
  ['First Wave under fog of war, from a free set-up', withFog(withFreeSetup(firstWave))],
  ['King Sector', shipped('king-sector')],
])('no override leaves %s stuck, or its save unable to open', { timeout: GAMES * 20_000 }, (_, scenario) => {
  const made = new Set(Array.from({ length: GAMES }, (_, seed) => meddle(scenario, seed + 1)).flat());
  const kinds = ['move', 'remove', 'disperse', 'add', 'add-marker', 'skip', 'rewind', 'change-roll', 'revive'];
  expect([...made]).toEqual(expect.arrayContaining([...kinds.map((it) => `${it} in an interrupt`), 'allow']));
});

const BOCAGE = ['add-barrier', 'remove-barrier', 'add-charge'];
const BAG = ['set-activation', 'change-draw'];

it.each([
  ['Night Patrol', shipped('night-patrol'), [...BOCAGE, 'set-clock']],
  ['Night Patrol with the bag', withBag(shipped('night-patrol')), [...BOCAGE, ...BAG]],
  ['Hedgerow Company', shipped('hedgerow-company'), [...BOCAGE, ...BAG, 'set-shots', 'allow barrage']],
  ['Hedgerow Company under fog of war', withFog(shipped('hedgerow-company')), BAG],
  ['First Wave with the bag', withBag(firstWave), BAG],
])('no override leaves the optional rules of %s unsound', { timeout: GAMES * 20_000 }, (_, scenario, kinds) => {
  const made = Array.from({ length: GAMES / 2 }, (_, seed) => meddle(scenario, seed + 1)).flat();
  expect([...new Set(made.map((it) => it.replace(' in an interrupt', '')))]).toEqual(expect.arrayContaining(kinds));
});

const MISSION = ['add-contact', 'remove-contact', 'add-feature', 'set-visibility', 'set-shots', 'allow barrage'];
const QUICK = ['add-feature', 'remove-feature', 'set-orders', 'allow shoot', 'allow bombard'];

it.each([
  ['a short mission', [mission()], 2 * GAMES, [...MISSION, 'set-ammunition', 'add-contact in an interrupt']],
  ['Heartbreak Crossroads', [shipped('scenarios/bulge/heartbreak-crossroads.yaml')], GAMES / 4, MISSION],
  [
    'each quick game',
    QUICK_GAMES.map((game, seed) => quickBattle({ size: seed % 2 ? 'armour' : 'skirmish', mat: 'grass', game, seed })),
    GAMES / 2,
    [...QUICK, 'set-tally', 'allow rally'],
  ],
])('no override leaves %s unsound', { timeout: GAMES * 20_000 }, (_, scenarios, games, kinds) => {
  const made = scenarios.flatMap((it) => Array.from({ length: games }, (_, seed) => meddle(it, seed + 1)).flat());
  const plain = made.map((it) => it.replace(' in an interrupt', ''));
  expect([...new Set([...made, ...plain])]).toEqual(expect.arrayContaining(kinds));
});
