import { expect, test } from '@playwright/test';
import { Screen } from './screen.ts';

test.use({ serviceWorkers: 'block' });

const GOLD_BEACH = '**/assets/gold-beach-*.js';

test('Begin waits for a scenario that is still on its way', async ({ page }) => {
  const screen = new Screen(page);
  let release = (): void => {};
  const released = new Promise<void>((resolve) => {
    release = resolve;
  });
  await page.route(GOLD_BEACH, (route) => released.then(() => route.continue()));
  await screen.visit();
  await screen.button('Play solo').click();
  await page.getByRole('radio', { name: /^Gold Beach/ }).check();
  await screen.button('Begin Gold Beach').dblclick();
  release();
  expect((await screen.game()).position.scenario.name).toBe('Gold Beach');
  expect(screen.errors).toEqual([]);
});

test('a scenario that cannot be fetched is reported, and the choice goes back', async ({ page }) => {
  const screen = new Screen(page);
  await page.route(GOLD_BEACH, (route) => route.abort());
  await screen.visit();
  await screen.button('Play solo').click();
  await page.getByRole('radio', { name: /^Gold Beach/ }).click();
  await expect(page.getByRole('alert')).toContainText('Gold Beach could not be fetched');
  await expect(page.getByRole('radio', { name: /^First Wave/ })).toBeChecked();
});
