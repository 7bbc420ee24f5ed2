import { expect, test } from '@playwright/test';
import { writeSave } from '../../src/game/save.ts';
import { PERSON, settingsFor } from '../../src/table/settings.ts';
import { type Battle, battle } from '../support/battle.ts';
import { Screen } from './screen.ts';

const solo = ({ game }: Battle): string => writeSave(game, settingsFor({ allied: PERSON, german: 'recruit' }, 1, 1));

/** How light the ground is midway between two hexes, from 0 to 255. */
async function lightness(screen: Screen, near: string, far: string): Promise<number> {
  const [a, b] = [await screen.placeOf(near), await screen.placeOf(far)];
  const middle = { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 };
  return screen.map
    .locator('canvas')
    .first()
    .evaluate((canvas: HTMLCanvasElement, { x, y }) => {
      const { left, top } = canvas.getBoundingClientRect();
      const pixels = [...(canvas.getContext('2d')?.getImageData(x - left - 2, y - top - 2, 5, 5).data ?? [])];
      const channels = pixels.filter((_, place) => place % 4 < 3);
      return channels.reduce((sum, it) => sum + it, 0) / channels.length;
    }, middle);
}

test('a hedge is painted and blocks the sight tool, and a gap reprints only its own part of the map', async ({
  page,
}) => {
  await page.addInitScript(() => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (this: Worker, ...call: Parameters<typeof post>) {
      const { dataset } = document.documentElement;
      dataset.calls = `${dataset.calls ?? ''} ${call[0]?.path}`;
      post.apply(this, call);
    } as typeof post;
  });
  const screen = new Screen(page);
  await screen.open(solo(battle('allied.movement', 'tank D4', { hedges: 'D4-D5', modules: { bocage: {} } })));
  await screen.sharp();
  await expect.poll(() => lightness(screen, 'D4', 'D5')).toBeLessThan(130);

  await screen.button('Sight tool').click();
  await screen.click('D3');
  await screen.hover('D6');
  await expect(page.locator('.inspector')).toContainText('past the hedge between');
  await screen.hover('D5');
  await expect(page.locator('.inspector')).toContainText('Hedge to the west.');
  await screen.button('Sight tool').click();

  await screen.click('D4');
  await screen.rested();
  await page.evaluate(() => document.documentElement.removeAttribute('data-calls'));
  await screen.answer(() => screen.click('D5'));
  await expect.poll(() => lightness(screen, 'D4', 'D5')).toBeGreaterThan(140);
  await screen.sharp();
  const calls = (await page.locator('html').getAttribute('data-calls'))?.split(' ');
  expect(calls).not.toContain('open');
  // At most four tiles meet at a hexside, and then there is the small picture of the whole sheet.
  expect(calls?.filter((call) => call === 'print').length).toBeLessThanOrEqual(5);

  await screen.button('Undo').click();
  await expect.poll(() => lightness(screen, 'D4', 'D5')).toBeLessThan(130);
  expect(screen.errors).toEqual([]);
});

test('the night is dark beyond a patrol’s sight, and lifts at dawn', async ({ page }) => {
  const screen = new Screen(page);
  const night = battle(undefined, 'patrol turn 1 via D2, rifle B2, grenadier H12', { modules: { fog: {}, recon: {} } });
  await screen.open(solo(night.after('move patrol D2; roll 1 1')));
  await screen.sharp();
  await expect.poll(() => lightness(screen, 'D9', 'D10')).toBeLessThan(120);
  await expect.poll(() => lightness(screen, 'D3', 'D4')).toBeGreaterThan(150);
  await screen.answer(async () => {
    await screen.button(/dawn/).click();
    await page.getByRole('alertdialog').getByRole('button', { name: /dawn/ }).click();
  });
  await expect.poll(() => lightness(screen, 'D9', 'D10')).toBeGreaterThan(150);
  expect(screen.errors).toEqual([]);
});
