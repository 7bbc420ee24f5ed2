import { expect, type Page, test } from '@playwright/test';
import { openGame } from '../../src/index.ts';
import { Battle, battle } from '../support/battle.ts';
import { refereedTable } from '../support/night.ts';
import { expectNoSeriousFault } from './axe.ts';
import { Screen } from './screen.ts';

async function consoleOf(page: Page, ...setting: Parameters<typeof refereedTable>) {
  const screen = new Screen(page);
  await screen.open(refereedTable(...setting).save());
  screen.board = setting[0].game.position.scenario.board;
  const now = async () => new Battle(openGame((await screen.download(() => screen.menu('Download the save'))).text));
  return { screen, now };
}

async function projectorOf(screen: Screen) {
  const [projector] = await Promise.all([screen.page.waitForEvent('popup'), screen.button('Projector').click()]);
  await expect(projector.getByRole('timer')).toBeVisible();
  return projector;
}

test('a referee sets up a game with no server, and its projector outlasts a close and a reload', async ({ page }) => {
  await page.context().addInitScript(() => {
    const request = async () => Object.assign(window, { isAwake: true }) && { release() {} };
    Object.defineProperty(navigator, 'wakeLock', { value: { request } });
  });
  const screen = new Screen(page);
  await screen.visit();
  await screen.button('Referee a game').click();
  await page.getByRole('spinbutton', { name: 'Units in a hex' }).fill('4');
  await page.getByRole('spinbutton', { name: 'Naval points' }).fill('10');
  await page.getByRole('radio', { name: 'The newcomer' }).check();
  await page.getByRole('combobox', { name: 'German side' }).selectOption('recruit');
  await expectNoSeriousFault(page, "the referee's set-up");
  await screen.button(/^Begin/).click();
  await screen.asking();
  const { text } = await screen.download(() => screen.menu('Download the save'));
  expect(JSON.parse(text).scenario.options).toEqual({ stacking: 4, navalPoints: 10, overstack: 'arrival' });

  const first = await projectorOf(screen);
  await expect(first.getByRole('heading', { level: 1 })).toHaveText('British staging');
  expect([await first.locator('button, a, input').count(), await first.evaluate(() => 'isAwake' in window)]).toEqual([
    0,
    true,
  ]);
  await expectNoSeriousFault(page, 'the console');
  await expectNoSeriousFault(first, 'the projector');
  const [second] = await Promise.all([page.waitForEvent('popup'), first.close()]);
  await expect(second.getByRole('timer')).toBeVisible();

  await page.reload();
  await screen.button('Continue').click();
  await screen.answer(() => screen.button('Use the suggested plan').click());
  await expect(second.getByRole('complementary')).toContainText('put offshore');
  await screen.button('End staging phase').click();
  await expect(second.getByRole('heading', { level: 1 })).toHaveText('British fire', { timeout: 60_000 });
  expect(screen.errors).toEqual([]);
});

test('the projector shows a real die large, with its odds and outcome, and no secret', async ({ page }) => {
  const { screen } = await consoleOf(page, battle('german.fire', 'werfer G1, pak D6, tank D4').after('plot werfer D4'));
  const projector = await projectorOf(screen);
  await screen.click('D4');
  await screen.button(/^Fire at \d/).click();
  const roll = projector.getByRole('region', { name: 'Die roll' });
  await expect(roll).toContainText(/4-1\s*24 against 6/);
  await page.keyboard.press('3');
  await expect(roll.getByRole('img', { name: 'Die: 3' })).toBeVisible();
  await expect(roll.locator('.big-roll-outcome')).toHaveText('X: eliminated');
  await expect(screen.log).toContainText('plotted');
  await expect(projector.getByRole('main')).not.toContainText('plotted');
  const smallest = await projector
    .getByRole('main')
    .evaluate((main) =>
      Math.min(
        ...[...main.querySelectorAll('p, li, small, h1, h2')].map(
          (it) => Number.parseFloat(getComputedStyle(it).fontSize) / innerHeight,
        ),
      ),
    );
  expect(smallest).toBeGreaterThanOrEqual(1 / 28);

  await screen.button('Rulings').click();
  await screen.button('Change it to 6').click();
  await expect(projector.getByRole('complementary')).toContainText('changed a roll of 3 to 6');
  expect(screen.errors).toEqual([]);
});

test('units and markers are overridden by clicks, each with its reason in the log', async ({ page }) => {
  const { screen, now } = await consoleOf(
    page,
    battle('allied.movement', 'tank D2, rifle F2, sapper A1, pak H12', { markers: 'mines C5' }),
  );
  const put = async (hex: string, label: string, group?: string) => {
    await screen.click(hex);
    const list = page.getByRole('combobox', { name: `What to put in ${hex}` });
    const option = list
      .locator(group ? `optgroup[label="${group}"] option` : 'option')
      .filter({ hasText: label })
      .first();
    await list.selectOption((await option.getAttribute('value')) ?? '');
    await screen.button(`Put in ${hex}`).click();
    await expect(list).toHaveValue('');
  };
  await page.keyboard.press('o');
  await screen.click('D2');
  await page.getByRole('textbox', { name: 'Reason' }).fill('<i>Wrong hex</i>');
  await screen.button(/^Move tank/).click();
  await screen.click('B8');
  await expect(screen.log).toContainText('The referee moved tank tank to B8. “<i>Wrong hex</i>”');
  await screen.button('Disperse tank').click();
  await expect(screen.button('Rally tank')).toBeVisible();
  await screen.click('F2');
  await screen.button('Remove rifle').click();
  await expect(screen.log).toContainText('removed rifle');
  await put('E3', 'rifle', 'Revive a unit');
  await put('G7', 'panzer');
  await put('E6', 'Block');
  await screen.click('C5');
  await screen.button('Remove the mines').click();
  await expect(screen.log).toContainText('took the mines marker');
  const after = await now();
  expect([after.where('tank rifle extra-1'), after.markersIn('E6'), after.markersIn('C5')]).toEqual([
    'B8 dispersed, E3, G7',
    ['block'],
    [],
  ]);
  expect(screen.errors).toEqual([]);
});

test('a refused move is allowed, turns are added, a phase skipped, and the game adjudicated and rewound', async ({
  page,
}) => {
  const { screen, now } = await consoleOf(page, battle('allied.movement', 'rifle D2, tank A1, panzer H12'));
  const rule = async (label: string) => {
    await screen.button('Rulings').click();
    await screen.button(label).click();
  };
  await screen.click('D2');
  await screen.click('D6');
  await screen.button('Allow it anyway').click();
  await expect(screen.log).toContainText('allowed a refused order');
  await rule('Add a turn');
  await expect(page.getByRole('banner')).toContainText('Turn 1 of 10');
  await rule('Skip this phase');
  await expect(screen.panel.getByRole('heading', { level: 2 })).toHaveText(/^German/);
  await rule('Adjudicate now');
  await screen.button(/^Adjudicate$/).click();
  await screen.button('Replay, or rewind').click();
  await screen.button('Previous turn').click();
  await screen.button('Previous step').click();
  await screen.button('Rewind to here').click();
  await screen.button(/^Rewind$/).click();
  await expect(page.getByText('The game is paused.')).toBeVisible();
  const after = await now();
  expect([after.view.result, after.view.turn, after.where('rifle')]).toEqual([null, 1, 'D6']);
  await screen.button('Rulings').click();
  await expect(page.getByRole('region', { name: 'Overrides so far' }).getByRole('listitem')).toHaveCount(5);
  expect(screen.errors).toEqual([]);
});

test('pings, arrows and the pointer lead the projector, and the handouts keep each briefing to its own page', async ({
  page,
}) => {
  const sketch = { briefing: { allied: 'Land.', german: 'Hold.' } };
  const { screen } = await consoleOf(page, battle('allied.movement', 'tank D2', sketch), { camera: 'pointer' });
  const projector = await projectorOf(screen);
  const canvas = projector.locator('canvas').last();
  const drawn = () => canvas.evaluate((it: HTMLCanvasElement) => it.toDataURL());
  const changes = async (input: () => Promise<unknown>) => {
    await expect(projector.locator('.map')).not.toHaveAttribute('data-moving');
    const before = await drawn();
    await input();
    await expect.poll(drawn).not.toBe(before);
  };
  await changes(() => screen.hover('G11'));
  await screen.button('Arrow').first().click();
  await screen.click('D2');
  await changes(() => screen.click('D6'));
  await changes(() => screen.button('Clear pings and arrows').click());
  await screen.button(/^Ping/).click();
  await changes(() => screen.click('D6'));

  await screen.menu('Print briefings and charts');
  await expect(page.getByRole('article')).toHaveText([
    /British eyes only.*Land\./,
    /German eyes only.*Hold\./,
    /results table.*Drift/s,
  ]);
  expect(String(await page.pdf({ format: 'A4' })).match(/\/Type \/Page\b/g)).toHaveLength(3);
  expect(screen.errors).toEqual([]);
});
