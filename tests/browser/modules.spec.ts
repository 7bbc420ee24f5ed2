import { expect, test } from '@playwright/test';
import { verdictName } from '../../src/words/terms.ts';
import { Player } from './player.ts';
import { Screen } from './screen.ts';

for (const { scenario, side, orders } of [
  { scenario: 'Bocage', side: 'British', orders: ['move', 'fire', 'lay', 'blow'] },
  { scenario: 'Night Patrol', side: 'British', orders: ['spot', 'register', 'return', 'plot'] },
  { scenario: 'Hedgerow Company', side: 'American', orders: ['move', 'fire', 'barrage', 'cover', 'rally'] },
] as const) {
  test(`${scenario} is played to its result by clicks`, async ({ page }) => {
    const screen = new Screen(page);
    await screen.begin({ scenario, side, seed: 3 });
    const given = await new Player(screen).playOut(undefined, { level: 'regular' });

    const { position } = await screen.game();
    if (!position.state.result) throw new Error('the game has no result');
    await expect(
      page.getByRole('dialog', { name: verdictName(position.scenario, position.state.result) }),
    ).toBeVisible();
    expect(given.map(({ type }) => type)).toEqual(expect.arrayContaining([...orders]));
    expect(screen.errors).toEqual([]);
  });
}
