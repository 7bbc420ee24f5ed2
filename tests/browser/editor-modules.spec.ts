import { expect, test } from '@playwright/test';
import { inlandDesign } from '../../src/design/design.ts';
import { boardOf } from '../../src/design/sketch.ts';
import { expectNoSeriousFault } from './axe.ts';
import { Designer } from './designer.ts';
import { Screen } from './screen.ts';

test.use({ hasTouch: true });

async function sideBetween(screen: Screen, hexside: string) {
  const [near = '', far = ''] = hexside.split('-');
  const [a, b] = [await screen.placeOf(near), await screen.placeOf(far)];
  return [(a.x + b.x) / 2, (a.y + b.y) / 2] as const;
}

test('hedges, wire and a battery are drawn, exported, imported and played', async ({ page }) => {
  const screen = new Screen(page);
  const designer = new Designer(screen);
  await screen.visit();
  await screen.button('Design a scenario').click();
  await screen.button('Start inland').click();
  screen.board = boardOf(inlandDesign(14, 10));
  await screen.sharp();

  await designer.press('Hedge');
  await page.mouse.move(...(await sideBetween(screen, 'B3-C3')));
  await page.mouse.down();
  await page.mouse.move(...(await sideBetween(screen, 'B4-C5')));
  await page.mouse.up();
  await designer.press('Erase');
  await page.mouse.click(...(await sideBetween(screen, 'B3-C4')));
  await designer.press('Wire');
  await page.touchscreen.tap(...(await sideBetween(screen, 'D4-D5')));
  await screen.map.focus();
  for (const key of ['ArrowDown', 'Enter', 'Space']) await page.keyboard.press(key);
  await expect(page.getByRole('checkbox', { name: 'Hedge towards A2' })).toBeChecked();
  await expectNoSeriousFault(page, 'the sides of a hex');
  await designer.press('Plant the whole map');
  await screen.button('Undo').click();
  await designer.draw('Field', 'F7 F8');

  await designer.part('Works');
  await designer.draw(/^Prepared positions/, 'F7');
  await designer.part('Forces');
  await designer.draw('Sherman pair', 'A4');
  await designer.panel.getByRole('radio', { name: 'German' }).check();
  await designer.draw('Fallschirmjäger', 'F7');
  await designer.part('Rules');
  await designer.panel.getByLabel(/^The bag/).check();
  await designer.press('Add an off-map battery');
  await designer.fill({ "Battery's name": 'Long Toms', Kind: 'Artillery', Shots: 4 });
  await expectNoSeriousFault(page, 'the optional rules');

  const { text } = await designer.export();
  expect(text).toContain('hedges:\n    - A2-B1\n    - B3-C3 B4-C4 B4-C5\n');
  await screen.button('All scenarios').click();
  await screen.drop({ 'fields.yaml': text });
  expect((await designer.export()).text).toBe(text);
  await screen.button('Play from here').click();
  await screen.button(/^Begin/).click();
  const { board, modules } = (await screen.game()).position.scenario;
  expect([board.printed.hedges.size, ...board.printed.wire]).toEqual([14, 'D4-D5']);
  expect(modules).toMatchObject({
    bocage: { positions: ['F7'] },
    bag: { batteries: [{ id: 'long-toms', kind: 'artillery', rounds: 4 }] },
  });
  expect(screen.errors).toEqual([]);
});

test('First Wave is begun with bocage and the bag, but can have no night', async ({ page }) => {
  const screen = new Screen(page);
  await screen.visit();
  await screen.button('Play solo').click();
  await expect(page.getByRole('region', { name: 'Optional rules' })).toContainText('cannot be combined with a landing');
  for (const name of ['Tested', 'Draw tokens']) await page.getByRole('radio', { name, exact: true }).check();
  await screen.button(/^Begin/).click();
  const { board, modules } = (await screen.game()).position.scenario;
  expect(modules).toEqual({ bocage: { crossing: 'tested', positions: [] }, bag: { batteries: [] } });
  expect(board.hedges.size).toBeGreaterThan(0);
  expect(screen.errors).toEqual([]);
});
