import { expect, it } from 'vitest';
import { withFreeSetup } from '../../src/scenario/free-setup.ts';
import { withFog } from '../../src/scenario/with-modules.ts';
import { meddle } from '../support/meddling.ts';
import { inlandMelee, skirmish } from '../support/melee.ts';
import { shipped } from '../support/shipped.ts';

const GAMES = Number(process.env.MEDDLINGS ?? 8);
const firstWave = shipped('first-wave');

it.each([
  ['First Wave', firstWave],
  ['First Wave from a free set-up', withFreeSetup(firstWave)],
  ['First Wave under fog of war', withFog(firstWave)],
  ['First Wave under fog of war, from a free set-up', withFog(withFreeSetup(firstWave))],
  ['King Sector', shipped('king-sector')],
  ['a melee in the bocage after a night', inlandMelee({ bocage: 'tested', recon: true })],
  ['a skirmish under every module', skirmish()],
])('no override leaves %s stuck, or its save unable to open', { timeout: GAMES * 20_000 }, (_, scenario) => {
  const made = new Set(Array.from({ length: GAMES }, (_, seed) => meddle(scenario, seed + 1)).flat());
  const kinds = ['move', 'remove', 'disperse', 'add', 'add-marker', 'skip', 'rewind', 'change-roll', 'revive'];
  expect([...made]).toEqual(expect.arrayContaining([...kinds.map((it) => `${it} in an interrupt`), 'allow']));
});
