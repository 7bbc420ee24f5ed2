import { expect, type Page, test } from '@playwright/test';
import { openGame, saveGame } from '../../src/index.ts';
import { Battle, battle } from '../support/battle.ts';
import { expectNoSeriousFault } from './axe.ts';
import { Screen } from './screen.ts';

const saveOf = (name: string) => saveGame(battle('allied.movement', 'tank D2, rifle F2', { name }).game);
const cards = (page: Page) => page.getByRole('heading', { level: 2 });

async function choose(page: Page, name: string, item: string) {
  await page.getByRole('button', { name: `More for ${name}`, exact: true }).click();
  await page.getByRole('menuitem', { name: item }).click();
}

test('games are imported by dropping, renamed, copied, exported, deleted and brought back', async ({ page }) => {
  const screen = new Screen(page);
  await screen.visit();
  await expect(screen.button('Play solo')).toBeVisible();
  await screen.drop({ 'a.json': saveOf('Jig'), 'bad.json': '{"board":1}', 'b.json': saveOf('King') });
  await expect(page.getByRole('alert')).toContainText(/bad\.json.*not an H-Hour save/);
  await expect(cards(page)).toHaveText(['King', 'Jig']);
  await expect(page.locator('.game [data-terrain="sharp"]')).toHaveCount(2);
  await expectNoSeriousFault(page, 'the list of games');

  const name = '<b>Tuesday</b>';
  await choose(page, 'Jig', 'Rename');
  await page.getByRole('textbox', { name: 'Name' }).fill(name);
  await page.keyboard.press('Enter');
  await choose(page, name, 'Copy');
  await expect(cards(page)).toHaveText([`${name} (copy)`, 'King', name]);
  const file = await screen.download(() => choose(page, name, 'Export'));
  expect([file.name, saveGame(openGame(file.text))]).toEqual(['b-tuesday-b.h-hour.json', saveOf('Jig')]);

  await choose(page, 'King', 'Delete');
  await screen.button('Undo').click();
  await choose(page, `${name} (copy)`, 'Delete');
  await expect(cards(page)).toHaveText(['King', name]);
  await page.reload();
  await screen.button('Your games (2)').click();

  await page.getByRole('listitem', { name }).getByRole('button', { name: 'Continue' }).click();
  await screen.answer(() => screen.button('End movement phase').click());
  await screen.menu('Leave for the first screen');
  await expect(screen.button(/^Continue/)).toContainText(name);
  expect(screen.errors).toEqual([]);
});

async function inTwoTabs(page: Page) {
  const [first, second] = [new Screen(page), new Screen(await page.context().newPage())];
  await first.open(saveOf('Jig'));
  await first.game();
  await second.visit();
  await second.button('Continue').click();
  await second.click('D2');
  await second.answer(() => second.click('D5'));
  await second.game();
  return { first, second };
}

test('a second tab takes a game over, and the first can take it back with nothing lost', async ({ page }) => {
  const { first, second } = await inTwoTabs(page);
  await expect(page.getByRole('heading')).toHaveText('Jig is open in another tab');
  await first.button('Play it here instead').click();
  expect(new Battle(await first.game()).where('tank')).toBe('D5');
  await second.button('Leave for the first screen').click();
  await expect(second.button('Your games (1)')).toBeVisible();
});

test('a tab that was not told, as when frozen, keeps its play apart and overwrites nothing', async ({ page }) => {
  await page.addInitScript(() => {
    BroadcastChannel.prototype.addEventListener = () => {};
  });
  const { first } = await inTwoTabs(page);
  await first.click('F2');
  await first.answer(() => first.click('F3'));
  await expect(page.getByRole('alert')).toContainText('now kept apart, as "Jig (second tab)"');
  await first.menu('Leave for the first screen');
  await first.button('Your games (2)').click();
  const places = [];
  for (const name of ['Jig', 'Jig (second tab)']) {
    const { text } = await first.download(() => choose(page, name, 'Export'));
    places.push(new Battle(openGame(text)).where('tank rifle'));
  }
  expect(places).toEqual(['D5, F2', 'D2, F3']);
});
