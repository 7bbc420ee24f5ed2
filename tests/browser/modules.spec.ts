import { expect, test } from '@playwright/test';
import { decision, type Game, newGame, stepsOf } from '../../src/game/game.ts';
import { verdictName } from '../../src/words/terms.ts';
import { playedOn } from '../support/played-on.ts';
import { shipped } from '../support/shipped.ts';
import { expectNoSeriousFault } from './axe.ts';
import { Player } from './player.ts';
import { Screen } from './screen.ts';

for (const { scenario, side, orders } of [
  { scenario: 'Bocage', side: 'British', orders: ['move', 'fire', 'lay', 'blow'] },
  { scenario: 'Night Patrol', side: 'British', orders: ['move', 'spot', 'register', 'plot'] },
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
    expect(orders.filter((wanted) => !given.some(({ type }) => type === wanted))).toEqual([]);
    expect(screen.errors).toEqual([]);
  });
}

/** The first game, as random play goes on, at which a condition holds. */
function gameAt(scenario: string, isWanted: (game: Game) => boolean): Game {
  for (let start = 0; ; start += 1000) {
    let game = newGame(shipped(scenario));
    for (let seed = start; decision(game); game = playedOn(game, 1, seed++)) if (isWanted(game)) return game;
  }
}

test('the offer of cover compares both chances, outlasts a reload, and is answered by a key', async ({ page }) => {
  const screen = new Screen(page);
  const game = gameAt('hedgerow-company', (it) => decision(it)?.kind === 'take-cover');
  await screen.open(game);
  await screen.game();
  await page.reload();
  await screen.button(/^Continue/).click();
  await expect(page.getByRole('region', { name: 'Taking cover' })).toContainText(/Standing fast.*In cover/);
  await expectNoSeriousFault(page, 'the offer of cover');
  await screen.answer(() => page.keyboard.press('f'));
  expect(stepsOf(await screen.game())[stepsOf(game).length]?.order).toEqual({ type: 'cover' });
  expect(screen.errors).toEqual([]);
});

test("a tank's gap is previewed, made and undone", async ({ page }) => {
  const screen = new Screen(page);
  const isFirstToken = (game: Game) => game.position.state.phase === 'allied.activation' && stepsOf(game).length < 3;
  await screen.open(gameAt('hedgerow-company', isFirstToken));
  const hasHedge = async () => (await screen.game()).position.scenario.board.hedges.has('B5-C5');
  await screen.click('A5');
  await screen.hover('C5');
  await expect(page.getByText('It breaks a gap between B5 and C5.')).toBeVisible();
  await screen.answer(() => screen.click('C5'));
  expect(await hasHedge()).toBe(false);
  await screen.answer(() => screen.button('Undo').click());
  expect(await hasHedge()).toBe(true);
  expect(screen.errors).toEqual([]);
});

test('a patrol keeps trying, heads for home and reports, each at one press', async ({ page }) => {
  const screen = new Screen(page);
  await screen.begin({ scenario: 'Night Patrol', seed: 2 });
  await screen.answer(() => screen.click('C7'));
  await screen.button('Register a target').click();
  await screen.answer(() => screen.click('D7'));
  await screen.answer(() => screen.button('Keep trying').click());
  const patrols = page.getByRole('region', { name: 'Patrols' });
  await expect(patrols).toContainText('Registered D7.');
  await expectNoSeriousFault(page, 'the night');
  await screen.button('Wait for dawn').click();
  await expect(page.getByRole('dialog')).toContainText('Red patrol would be lost');
  await screen.button('Go back').click();
  await screen.answer(() => screen.button('Head for home').click());
  await expect(patrols).toContainText('reported in');
  expect(screen.errors).toEqual([]);
});
