import { readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { openGame, saveGame } from '../../src/index.ts';
import { battle } from '../support/battle.ts';
import { Screen } from './screen.ts';

test('a downloaded save opens where it left off, and Continue comes first', async ({ page }) => {
  const screen = new Screen(page);
  await screen.begin();
  await screen.answer(() => screen.button('Use the suggested plan').click());
  const game = await screen.game();
  const { text } = await screen.download(() => screen.menu('Download the save'));
  expect(saveGame(openGame(text))).toBe(saveGame(game));

  await page.reload();
  await expect(page.getByRole('button').first()).toContainText('Continue First Wave');
});

test('a cut-off save gets a message, and starts no game', async ({ page }) => {
  const screen = new Screen(page);
  await screen.visit();
  await expect(screen.button('Open a save')).toBeVisible();
  await screen.pick(saveGame(battle('allied.fire', 'tank D4').game).slice(0, 900));
  await expect(page.getByRole('alert')).toContainText('it is cut off');
  await expect(screen.button('Play solo')).toBeVisible();
});

test('full storage is announced, with the save on offer', async ({ page }) => {
  await page.addInitScript(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('full', 'QuotaExceededError');
    };
  });
  const screen = new Screen(page);
  await screen.begin();
  await expect(page.getByRole('alert')).toContainText('could not keep the game (QuotaExceededError)');
  const { text } = await screen.download(() => screen.button('Download the save').click());
  expect(openGame(text).position.scenario.name).toBe('First Wave');
  await screen.menu('Leave for the first screen');
  await expect(page.getByRole('dialog')).toContainText('the latest play will be lost');
});

test('with storage blocked, a save still opens and can be downloaded', async ({ page }) => {
  await page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException('blocked', 'SecurityError');
    };
  });
  const screen = new Screen(page);
  await screen.open(battle('allied.movement', 'tank D4').game);
  await expect(page.getByRole('alert')).toContainText('could not keep the game (SecurityError)');
  expect(screen.errors).toEqual([]);
});

test('a bad file dropped on a game names its fault, and leaves the game untouched', async ({ page }) => {
  const screen = new Screen(page);
  const { game } = battle('allied.movement', 'tank D4');
  await screen.open(game);
  await screen.drop({ 'newer.json': saveGame(game).replace('"format":1', '"format":99') });
  await expect(page.getByRole('alert')).toContainText(/newer\.json.*made by a newer H-Hour/);
  expect(saveGame(await screen.game())).toBe(saveGame(game));
});

test("a scenario's words stay text", async ({ page }) => {
  const name = '<img src=x onerror=alert(1)>';
  const screen = new Screen(page);
  await screen.open(battle('allied.movement', 'tank D4', { name, sides: { allied: '<b>Us</b>' } }).game);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(name);
  await expect(screen.panel.getByRole('heading', { level: 2 })).toHaveText('<b>Us</b> movement');
});

test('browser storage of version 1 opens at its opportunity-fire prompt, and plays on', async ({ page }) => {
  const stored = JSON.parse(readFileSync('tests/fixtures/storage-1.json', 'utf8'));
  await page.goto('icon.svg');
  await page.evaluate(({ preferences, games }) => {
    localStorage['h-hour.preferences'] = JSON.stringify(preferences);
    const opening = indexedDB.open('h-hour', 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore('games', { keyPath: 'id' }).put(games[0]);
    return new Promise((resolve) => {
      opening.onsuccess = () => resolve(opening.result.close());
    });
  }, stored);
  const screen = new Screen(page);
  await screen.visit();
  await screen.button('Continue').click();
  expect(await screen.asking()).toMatch(/^german opportunity-fire/);
  await expect(page.getByRole('combobox', { name: 'German standing order' })).toHaveValue('ask');
  await screen.answer(() => screen.button('Hold fire').click());
  expect(screen.errors).toEqual([]);
});
