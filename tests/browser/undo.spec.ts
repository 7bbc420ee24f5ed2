import { expect, test } from '@playwright/test';
import { saveGame } from '../../src/index.ts';
import { Battle, battle } from '../support/battle.ts';
import { tableFor } from '../support/table.ts';
import { Screen } from './screen.ts';

const where = async (screen: Screen, ids: string) => new Battle(await screen.game()).where(ids);

test('a move is undone and redone by button and by key, after a reload too', async ({ page }) => {
  const screen = new Screen(page);
  await screen.open(battle('allied.movement', 'tank D2, rifle F2').game);
  await screen.click('D2');
  await screen.answer(() => screen.click('D5'));
  await screen.answer(() => screen.button('Undo').click());
  await expect(page.getByText('Undone: tank tank moved from D2 to D5.')).toBeVisible();
  expect(await where(screen, 'tank')).toBe('D2');
  await screen.answer(() => page.keyboard.press('Control+y'));
  expect(await where(screen, 'tank')).toBe('D5');

  await page.reload();
  await screen.button('Continue').click();
  await screen.answer(() => page.keyboard.press('Control+z'));
  expect(await where(screen, 'tank')).toBe('D2');
  await expect(screen.button('Undo')).toBeDisabled();
  expect(screen.errors).toEqual([]);
});

test('a chore is undone as a whole', async ({ page }) => {
  const screen = new Screen(page);
  await screen.begin();
  const start = saveGame(await screen.game());
  await screen.answer(() => screen.button('Use the suggested plan').click());
  await screen.answer(() => screen.button('Undo').click());
  expect(saveGame(await screen.game())).toBe(start);
});

test('undo stops at a die and says so, until a solo player switches take-backs on', async ({ page }) => {
  const screen = new Screen(page);
  await screen.open(
    tableFor(battle('allied.fire', 'tank D2, rifle A12, pak D4', { options: { navalPoints: 0 } }), 1, 'recruit').save(),
  );
  const start = saveGame(await screen.game());
  await screen.click('D4');
  await screen.answer(() => screen.button(/^Fire at \d/).click());
  const shot = saveGame(await screen.game());
  await page.keyboard.press('z');
  await expect(page.getByText('Undo stops at the last die.')).toBeVisible();
  expect(saveGame(await screen.game())).toBe(shot);

  await screen.menu('Switch take-backs on');
  await screen.answer(() => screen.button('Undo').click());
  expect(saveGame(await screen.game())).toBe(start);
  await screen.answer(() => screen.button('Redo').click());
  expect(saveGame(await screen.game())).toBe(shot);
});

test('two players have no take-backs, and cannot undo past a decision to hold fire', async ({ page }) => {
  const screen = new Screen(page);
  await screen.open(battle('allied.movement', 'tank D1, pak F4').after('move tank D2 D3').game);
  await screen.answer(() => screen.button('Hold fire').click());
  await expect(screen.button('Undo')).toBeDisabled();
  await screen.button('Menu').click();
  await expect(page.getByRole('menuitem', { name: 'Replay' })).toBeVisible();
  await expect(page.getByRole('menuitem', { name: 'take-backs' })).toHaveCount(0);
});
