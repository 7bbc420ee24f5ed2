import { readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { battle } from '../support/battle.ts';
import { refereedTable } from '../support/night.ts';
import { expectNoSeriousFault } from './axe.ts';
import { Screen } from './screen.ts';

const PIXELS_PER_MM = 96 / 25.4;

test('a scenario prints to scale on either paper, once it is painted, and its map downloads', async ({ page }) => {
  await page.addInitScript(() => {
    window.print = () => {
      const painted = [...document.images].filter((image) => image.naturalWidth > 0).length;
      document.body.dataset.printed = `${painted} painted, ${document.querySelectorAll('.print-unpainted').length} not`;
    };
  });
  const screen = new Screen(page);
  const sketch = { name: '<i>Sword</i>', markers: 'mines C5, fort D4 12' };
  await screen.open(refereedTable(battle('allied.movement', 'tank D2, pak H12', sketch)).save());
  await screen.menu('Print and play');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Print and play: <i>Sword</i>');
  const status = page.getByRole('complementary', { name: 'Choices' }).getByRole('status');
  const size = page.getByRole('spinbutton', { name: 'Hex size in mm' });
  const print = screen.button(/^Print/);

  await size.fill('500');
  await expect(status).toHaveText('A hex must be from 10 to 100 mm across.');
  await expect(print).toBeDisabled();
  await screen.button('25').click();
  await print.click();
  await expect(page.locator('body')).toHaveAttribute('data-printed', '3 painted, 0 not');
  await expectNoSeriousFault(page, 'print and play');

  for (const paper of ['A4', 'Letter']) {
    await page.getByRole('radio', { name: paper }).check();
    await expect(status).toContainText(`6 sheets of ${paper}`);
    await expect(page.getByRole('main')).toHaveAttribute('aria-busy', 'false');
    expect(String(await page.pdf({ preferCSSPageSize: true })).match(/\/Type \/Page\b/g)).toHaveLength(6);
  }

  await page.emulateMedia({ media: 'print' });
  const tile = await page.getByRole('region', { name: 'Map: row 1, column 1' }).locator('img').boundingBox();
  // Twelve and a half hexes and two borders, on two sheets that share 8 mm.
  expect((2 * (tile?.width ?? 0)) / PIXELS_PER_MM - 8).toBeCloseTo(25 * (12.5 + 88 / 86.6), 0);
  const chart = page.getByRole('region', { name: 'Chart' });
  const [text, foot] = [await chart.getByRole('article').boundingBox(), await chart.locator('footer').boundingBox()];
  expect(text && foot && text.y + text.height < foot.y).toBe(true);
  await page.emulateMedia({ media: null });

  await page.getByRole('checkbox', { name: /^With the set-up/ }).check();
  const [file] = await Promise.all([page.waitForEvent('download'), screen.button('Download the map as PNG').click()]);
  const png = readFileSync(await file.path());
  expect([file.suggestedFilename(), png.toString('latin1', 1, 4)]).toEqual(['i-sword-i-map.png', 'PNG']);
  await expect(page.getByText(`The map is ${png.readUInt32BE(16)} × ${png.readUInt32BE(20)} pixels.`)).toBeVisible();
  await screen.button('Back').click();
  await screen.asking();
  expect(screen.errors).toEqual([]);
});
