import { expect, type Page, test } from '@playwright/test';
import { battle, coast } from '../support/battle.ts';
import { foggy, WALL } from '../support/fog.ts';
import { refereedTable } from '../support/night.ts';
import { tableFor } from '../support/table.ts';
import { expectNoSeriousFault } from './axe.ts';
import { Hosting } from './hosting.ts';
import { Screen } from './screen.ts';

const LANDING = coast('allied.landing', 'dd A4, rifle A9, pak F4');
const LANDED = LANDING.after('land dd B4; roll 1; roll 1; fire pak at dd; roll 1');

const region = (page: Page, name: string) => page.getByRole('region', { name, exact: true });

async function stepping(page: Page, save: string) {
  const screen = new Screen(page);
  await screen.open(save);
  await screen.menu('Step through, die by die');
  await expect(region(page, 'Step through')).toBeVisible();
  return screen;
}

test('a live game waits before and after a die, looks back, and gives nothing back on a reload', async ({ page }) => {
  const screen = await stepping(page, tableFor(battle('german.fire', 'pak D6, panzer D7, tank D4, rifle A1')).save());
  await screen.click('D6');
  await screen.click('D4');
  await page.keyboard.press('f');
  await expect(region(page, 'Next')).toContainText('one die decides it');
  await expect(region(page, 'Chances')).toContainText(/against 6.*%/);
  await expect(page.locator('.stop')).toHaveAttribute('data-hex', 'D4');
  await expect(page.locator('.diagram [aria-current="step"]')).toHaveText([/^German fire.*An attack/, 'the result']);
  await expect(page.getByRole('img', { name: /^Die/ })).toHaveCount(0);
  await expectNoSeriousFault(page, 'a stop');

  await page.reload();
  await screen.button('Continue').click();
  await expect(region(page, 'Chances')).toBeVisible();
  await page.keyboard.press('ArrowRight');
  await expect(page.locator('.stop tr.lit .lit')).toBeVisible();

  await page.keyboard.press('ArrowLeft');
  await expect(page.getByRole('complementary', { name: 'Replay' }).getByLabel('Chances')).toBeVisible();
  await page.keyboard.press('PageDown');
  await screen
    .button(/^Suppose/)
    .first()
    .click();
  await expect(page.getByText('What if:')).toBeVisible();
  await page.keyboard.press('PageDown');
  await expect(page.locator('.stop tr.lit .lit')).toBeVisible();
  await page.keyboard.press('PageDown');
  await screen.asking();
  await expect(screen.button('Undo')).toBeDisabled();
  expect(screen.errors).toEqual([]);
});

test("the computer's orders are foretold, and passed by an order or a phase at a time", async ({ page }) => {
  const fight = battle('allied.assault', 'pak D6, panzer H6, tank D4, tank2 H4, rifle A1');
  await page.addInitScript(() => {
    localStorage['h-hour.preferences'] ??= JSON.stringify({ speed: 'instant', stepThrough: true });
  });
  const screen = new Screen(page);
  await screen.visit();
  await expect(screen.button('Open a save')).toBeVisible();
  await screen.pick(tableFor(fight, 1, 'regular').save());
  await expect(region(page, 'Next')).toContainText('will fire at');
  await page.keyboard.press('.');
  await expect(page.locator('.stop tr.lit .lit')).toBeVisible();
  await page.keyboard.press('Shift+ArrowRight');
  await expect(screen.panel.getByRole('heading', { level: 2 })).not.toHaveText('German fire');
  await screen.menu('Stop stepping through');
  await screen.asking();
  await expect(region(page, 'Step through')).toHaveCount(0);
  expect(screen.errors).toEqual([]);
});

test('a hidden move and a hidden die take no stop', async ({ page }) => {
  const fight = foggy('allied.movement', 'tank D2, panzer D9', { ground: WALL, markers: 'mines D9' });
  const screen = await stepping(page, tableFor(fight, 1, 'regular').save());
  await page.keyboard.press('e');
  await expect(async () => {
    await expect(page.locator('.stop', { hasText: /%|panzer|unseen/ })).toHaveCount(0);
    await page.keyboard.press('PageDown');
    await expect(page.getByText('Turn 2 of')).toBeVisible({ timeout: 200 });
    await expect(screen.panel).toHaveAttribute('data-asking', /^allied/, { timeout: 200 });
  }).toPass();
  expect(screen.errors).toEqual([]);
});

test('large type enlarges the panel, in a game and in its replay', async ({ page }) => {
  const screen = new Screen(page);
  await screen.open(LANDED.game);
  const width = async () => (await page.getByRole('complementary').boundingBox())?.width ?? 0;
  const usual = await width();
  await screen.menu('Large type');
  await expect.poll(width).toBeGreaterThan(1.3 * usual);
  await screen.menu('Replay');
  await screen.button('Large type').click();
  await expect.poll(width).toBe(usual);
});

async function presentTo(projector: Page, screen: Screen) {
  const { page } = screen;
  const status = projector.getByRole('status').first();
  await screen.menu('Step through on the projector');
  await expect(projector.locator('tr.lit .lit')).toHaveText('X');
  await screen.button('Suppose a 6').click();
  await expect(status).toHaveText('What if a 6? It was a 1');
  await page.keyboard.press('PageUp');
  await expect(region(projector, 'Chances')).toContainText(/12, against 4: 3-1.*50%/);
  await expect(region(projector, 'Next')).toContainText('Rule 6.5');
  await expect(projector.locator('.diagram [aria-current="step"]')).toHaveText([/^British landing/, 'the result']);
  await expect(projector.locator('button, a, input')).toHaveCount(0);
  await expectNoSeriousFault(projector, 'a slide');
  await page.keyboard.press('PageDown');
  await page.keyboard.press('PageDown');
  await expect(status).toHaveText('British orders');
  await screen.menu('Step through on the projector');
  await expect(status).toHaveText('Replay');
  await page.reload();
  await expect(status).toHaveText('British orders');
}

async function projectorOf(screen: Screen) {
  const [projector] = await Promise.all([screen.page.waitForEvent('popup'), screen.button('Projector').click()]);
  await expect(projector.getByRole('timer')).toBeVisible();
  return projector;
}

test("the projector follows the referee's replay, and comes back to the live game", async ({ page }) => {
  const screen = new Screen(page);
  await screen.open(refereedTable(LANDED).save());
  await presentTo(await projectorOf(screen), screen);
  expect(screen.errors).toEqual([]);
});

test("so does a host's", async ({ page }) => {
  const hosting = new Hosting();
  try {
    const screen = new Screen(page);
    await page.goto(await hosting.start());
    await expect(screen.button(/^Begin/)).toBeVisible();
    await screen.pick(refereedTable(LANDED).save());
    await expect(page.getByRole('dialog')).toBeVisible();
    await page.keyboard.press('Escape');
    await presentTo(await projectorOf(screen), screen);
  } finally {
    await hosting.end();
  }
});

test("a projector that teaches waits for the referee's clicker at each die", async ({ page }) => {
  const screen = new Screen(page);
  const fight = battle('german.fire', 'pak D6, panzer D7, tank D4, rifle A1');
  await screen.open(refereedTable(fight, { dice: 'app' }).save());
  screen.board = fight.game.position.scenario.board;
  const projector = await projectorOf(screen);
  await screen.button('Room').click();
  await page.getByRole('radio', { name: /waits for my clicker/ }).click();
  await page.keyboard.press('Escape');
  await screen.click('D6');
  await screen.click('D4');
  await page.keyboard.press('f');
  await expect(region(projector, 'Chances')).toContainText(/against 6.*%/);
  await expect(screen.button('Roll the die')).toBeVisible();
  await page.keyboard.press('ArrowRight');
  await expect(projector.locator('tr.lit .lit')).toBeVisible();
  await expect(screen.button('Next step')).toBeVisible();
  await projector.keyboard.press('PageDown');
  await expect(projector.getByRole('status').first()).toHaveText('German orders');
  expect(screen.errors).toEqual([]);
});
