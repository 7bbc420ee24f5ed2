import { expect, test } from '@playwright/test';
import { stepsOf } from '../../src/game/game.ts';
import { coast } from '../support/battle.ts';
import { expectNoSeriousFault } from './axe.ts';
import { Screen } from './screen.ts';

test('a wave lands 1,000 times, loses fewer with a better aim, and leaves the game as it was', async ({ page }) => {
  const screen = new Screen(page);
  const { game } = coast('allied.landing', 'tank A5', { markers: 'block B3' });
  const sheet = page.getByRole('dialog');
  await screen.begin();
  await screen.button('Land this wave 1,000 times').click();
  await expect(sheet.getByRole('status')).toContainText('of its 6 units on average');
  await expect(sheet).toContainText('Opportunity fire is not included');
  await sheet.getByRole('checkbox', { name: 'German opportunity fire' }).check();
  await expect(sheet.getByRole('status')).toContainText('more than last time');
  await sheet.getByText('Hex by hex').click();
  await expect(sheet.getByRole('columnheader', { name: 'German fire' })).toBeVisible();
  await expectNoSeriousFault(page, 'landing trials');

  await screen.open(game);
  await screen.menu('Land this wave 1,000 times');
  await sheet.getByRole('radio', { name: 'B4' }).check();
  await expect(sheet.getByRole('status')).toContainText('above all to the blocks');
  await sheet.locator('.coast-boat').click();
  await expect(sheet.getByRole('radio', { name: 'B5' })).toBeChecked();
  await expect(sheet.getByRole('status')).toContainText(/gets ashore every time.*fewer than last time/);
  await screen.button('Close').click();
  expect(stepsOf(await screen.game())).toHaveLength(stepsOf(game).length);
  expect(screen.errors).toEqual([]);
});

test('the odds explorer works an attack out, or says which rule refuses it', async ({ page }) => {
  const screen = new Screen(page);
  const odds = page.getByRole('region', { name: 'The odds' });
  await screen.begin();
  await screen.menu('Odds explorer');
  await expect(odds).toContainText('13 doubled for close range is 26, against 8: 3-1.');
  await screen.button('Range of 75 mm Pak: more').click();
  await expect(odds.locator('th.lit')).toHaveText('1-1');
  await screen.button('Add another attacker').click();
  await page.getByRole('radio', { name: 'Woods' }).check();
  await expect(odds).toContainText(/Together 26, against 8: 3-1.*\+1 \(woods\)/s);
  await expectNoSeriousFault(page, 'odds explorer');
  await page.getByRole('spinbutton', { name: 'Range of 75 mm Pak 2' }).fill('9');
  await expect(odds.getByRole('alert')).toContainText('which reaches 6. Rule 6.1');
  await odds.getByRole('link', { name: 'Rule 6.1' }).click();
  await expect(page.getByRole('dialog', { name: 'Rulebook' })).toBeVisible();
  expect(screen.errors).toEqual([]);
});
