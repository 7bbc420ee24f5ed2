import { readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { shipped } from '../support/shipped.ts';
import { expectNoSeriousFault } from './axe.ts';
import { Designer } from './designer.ts';
import { Screen } from './screen.ts';

test("a mission's table is broken, mended, exported, imported and played", async ({ page }) => {
  const screen = new Screen(page);
  const designer = new Designer(screen);
  await screen.visit();
  await screen.button('Design a scenario').click();
  await page.getByText('Missions and quick battles').click();
  await screen.button('Copy Heartbreak Crossroads').click();
  const { board, modules } = shipped('heartbreak-crossroads');
  const [marker] = modules.contacts?.markers ?? [];
  screen.board = board;

  await screen.click(marker?.hexes[0] ?? '');
  await designer.press(/^Contact A: /);
  await designer.fill({ "Table's name": 'Ambush', 'Sides of the die': 11 });
  const faces = page.getByRole('list', { name: 'Faces of the die' });
  await expect(faces).toContainText('11 has no row');
  await expectNoSeriousFault(page, 'a table with a bare face');

  await designer.part('Story');
  await designer.problems.getByRole('button', { name: '"Ambush" has no row for face 11 of its 11' }).click();
  await designer.press('Add a row');
  await designer.panel.locator('select:focus').selectOption({ label: 'Freezing rain' });
  await expect(designer.problems.getByRole('heading')).not.toContainText('to mend');
  await designer.fill({ 'Faces of row 1': '1-10' });
  await expect(faces).toContainText('10 has more than one row');
  await screen.button('Undo').click();

  await designer.panel.getByRole('radio', { name: 'Contacts' }).check();
  await designer.draw('Place new markers', 'A1');

  const { text } = await designer.export();
  expect(text).toContain('          - { roll: 11, result: rain }\n');
  await screen.button('All scenarios').click();
  await screen.drop({ 'ambush.yaml': text });
  expect((await designer.export()).text).toBe(text);
  await screen.button('Play from here').click();
  await screen.button(/^Begin/).click();
  const { scenario, state } = (await screen.game()).position;
  expect(scenario.modules.contacts?.tables.find(({ id }) => id === marker?.table)).toMatchObject({
    name: 'Ambush',
    die: 11,
  });
  expect(state.contacts?.markers.at(-1)).toMatchObject({ hex: 'A1' });
  expect(screen.errors).toEqual([]);
});

test("a mission's own file is dropped with its tables changed, and finds the rest among the shipped files", async ({
  page,
}) => {
  const screen = new Screen(page);
  const designer = new Designer(screen);
  const [mission = '', tables = ''] = ['', 'tables/'].map((folder) =>
    readFileSync(`scenarios/bulge/${folder}hill-629.yaml`, 'utf8'),
  );
  await screen.visit();
  await expect(screen.button('Design a scenario')).toBeVisible();
  await screen.drop({ 'mine.yaml': mission, 'hill-629.yaml': tables.replace(/name: .*/, 'name: My table') });
  await designer.part('Mission');
  await designer.panel.getByRole('radio', { name: 'Tables' }).check();
  await expect(screen.button(/^My table/)).toBeVisible();

  const { text } = await screen.download(() => designer.press('Export tables'));
  await screen.drop({ 'tables.yaml': text.replace('My table', 'Our table') });
  await expect(screen.button(/^Our table/)).toBeVisible();
  await expect(designer.problems.getByRole('heading')).not.toContainText('to mend');
  expect(screen.errors).toEqual([]);
});

test('a quick battle is opened by its code, and loses the code once it is changed', async ({ page }) => {
  const screen = new Screen(page);
  const designer = new Designer(screen);
  await screen.visit();
  await screen.button('Design a scenario').click();
  await page.getByText('Missions and quick battles').click();
  await page.getByLabel("A quick battle's code").fill('skirmish-grass-crossroads-1');
  await screen.button('Copy that battle').click();
  screen.board = shipped('quick-crossroads').board;
  expect((await designer.export()).text).toContain('code: skirmish-grass-crossroads-1');

  await designer.panel.getByRole('radio', { name: 'Desert' }).check();
  await designer.part('Battle');
  await designer.fill({ Game: 'Capture the Flag' });
  await designer.draw(/^German flag/, 'K1');
  await expectNoSeriousFault(page, 'a quick battle');
  const { text } = await designer.export();
  expect(text).toMatch(/mat: desert\n.*game: flag\n.*bases: \{ allied: A6, german: K1 \}/s);
  expect(text).not.toContain('code:');
  expect(screen.errors).toEqual([]);
});
