import { readFileSync } from 'node:fs';
import { expect, type Page, test } from '@playwright/test';
import { readAsDraft, readFile, scenarioOf } from '../../src/scenario/file.ts';
import { parseUnitTable } from '../../src/scenario/unit-table.ts';
import { expectNoSeriousFault } from './axe.ts';
import { Designer } from './designer.ts';
import { Player } from './player.ts';
import { Screen } from './screen.ts';

const noFiles = (path: string): string => {
  throw new Error(`It names ${path}`);
};

async function designing(page: Page) {
  const screen = new Screen(page);
  const designer = new Designer(screen);
  await screen.visit();
  await designer.begin(8, 6);
  return { screen, designer };
}

const exported = async (designer: Designer) =>
  scenarioOf('it', readAsDraft('it.yaml', (await designer.export()).text, noFiles));

const radio = (page: Page, name: string) => page.getByRole('radio', { name, exact: true }).check();

test('a small scenario is designed, exported, imported in another browser, and played to its end', async ({
  page,
  browser,
  baseURL,
}) => {
  const { screen, designer } = await designing(page);
  await designer.draw('Woods', 'E1 E3');
  await designer.draw('Bluff', 'D6 D8');
  await designer.draw('Town', 'F5');
  await designer.draw('Road', 'C4 D4 E5 F5');
  await designer.draw('Place name', 'F5');
  await page.keyboard.type('<b>Vaux</b>');
  await expectNoSeriousFault(page, 'the ground');

  await designer.part('Works');
  await designer.draw('Mines', 'D2 D3');
  await designer.draw('Fort', 'E6');
  await designer.fill({ Defence: 12 });
  await designer.draw('Objective', 'F5');
  await designer.draw('Draw a new sector', 'B2 B6');
  await expectNoSeriousFault(page, 'the works');

  await designer.part('Types');
  await designer.press('Rifle');
  await designer.press('Copy as a new type');
  await designer.fill({ 'Name of the type': '=1+1', Attack: 5 });
  await designer.part('Forces');
  await page.getByText(/^Formations/).click();
  await designer.press('Add a formation');
  await designer.fill({ 'Formation 1': '1 Dorset', Sector: 'Sector 1', In: '1 Dorset' });
  for (const type of ['=1+1', 'Sherman DD', '6-pounder']) await designer.press(type);
  await designer.press('Work out a landing plan to suggest');
  await expectNoSeriousFault(page, 'the forces');
  await radio(page, 'German');
  await designer.draw('Heavy MG', 'C2');
  await page.keyboard.press('Escape');

  await screen.button('Play from here').click();
  await expect(page.getByText('Mend the problems')).toBeVisible();
  await designer.part('Rules');
  await designer.fill({ Turns: 3 });
  await screen.button('1-4, die -1: D').click();
  await expectNoSeriousFault(page, 'the rules');
  await designer.problems.getByRole('button', { name: 'Heavy MG 1 is a German on the shoreline (1.3).' }).click();
  await expect(page.getByRole('region', { name: 'Heavy MG 1' })).toBeVisible();
  await designer.draw(null, 'C2 E6');
  await expect(designer.problems).toHaveText('No problems: it can be played');
  await designer.part('Story');
  await designer.fill({ Title: 'Vaux: "a test"' });
  await page.getByLabel('British briefing').pressSequentially('Come ashore at 0730.\n\n# Quickly');

  const file = await designer.export();
  expect(file.name).toBe('vaux-a-test.yaml');
  expect(file.text).toContain('- { id: heavy-mg-1, type: heavy-machine-gun, name: Heavy MG 1, hex: E6 }');
  const { document, board } = scenarioOf(file.name, readFile(file.name, file.text, noFiles));
  expect(['E2', 'D7', 'F5'].map((hex) => [board.hex(hex).terrain, board.hex(hex).level])).toEqual([
    ['woods', 0],
    ['bluff', 1],
    ['town', 0],
  ]);
  expect(document).toMatchObject({
    turns: 3,
    briefing: { allied: 'Come ashore at 0730.\n\n# Quickly' },
    map: { roads: [['C4', 'D4', 'E5', 'F5']] },
    objectives: [{ hex: 'F5', name: '<b>Vaux</b>' }],
    formations: [{ id: '1-dorset', sector: 'sector-1' }],
    units: [{ name: '=1+1 1' }, { type: 'sherman-dd' }, { id: 'lorry-1' }, { carrier: 'lorry-1' }, { hex: 'E6' }],
  });
  expect(document.landingPlan).toHaveLength(3);
  expect(document.resultsTable?.[0]).toMatch(/^DD DD X/);

  const other = new Screen(await browser.newPage({ baseURL }));
  await other.visit();
  await expect(other.button('Play solo')).toBeVisible();
  await other.drop({ [file.name]: file.text });
  await new Designer(other).kept();
  expect((await new Designer(other).export()).text).toBe(file.text);
  await other.visit();
  await other.choose({ scenario: 'Vaux: "a test"' });
  const orders = await new Player(other).playOut();
  expect(orders.map(({ type }) => type)).toEqual(expect.arrayContaining(['stage', 'land']));
  expect((await other.game()).position.scenario.document).toEqual(document);
  expect([...screen.errors, ...other.errors]).toEqual([]);
  await other.page.close();
});

test('a stroke is one step to undo, and the work outlasts a reload and a second tab', async ({ page, context }) => {
  const { screen, designer } = await designing(page);
  const rowE = async (by = designer) => (await exported(by)).map.terrain[4]?.replaceAll(' ', '');
  await designer.draw('Marsh', 'E1 E4');
  await designer.press('Woods');
  await screen.map.focus();
  await screen.hover('E6');
  await expect(page.getByText('E6: clear, level 0')).toBeVisible();
  for (const key of ['Enter', 'ArrowRight', 'ArrowRight', 'Shift+Enter']) await page.keyboard.press(key);
  expect(await rowE()).toBe('mmmm.www');
  await page.keyboard.press('Control+z');
  expect(await rowE()).toBe('mmmm....');
  await screen.button('Undo').click();
  await screen.button('Redo').click();
  await designer.kept();

  const second = new Screen(await context.newPage());
  await second.visit();
  await second.button('Design a scenario').click();
  await second.button('Edit').click();
  second.board = screen.board;
  await new Designer(second).draw('Town', 'E8');
  expect(await rowE(new Designer(second))).toBe('mmmm...t');
  await second.page.close();

  await designer.draw('Stream', 'E6');
  await expect(page.getByRole('alert')).toContainText('Another tab has changed this scenario');
  await designer.kept();
  await page.reload();
  await expect(page.getByRole('heading', { name: 'My beach (second tab)' })).toBeVisible();
  expect(await rowE()).toBe('mmmm.s..');
  await screen.button('All scenarios').click();
  await expect(screen.button('Edit')).toHaveCount(2);
  expect(screen.errors).toEqual([]);
});

test('files come in as people save them, and a faulty one says where and changes nothing', async ({ page }) => {
  const { screen, designer } = await designing(page);
  const choose = (name: string, buffer: Buffer) =>
    page.locator('input[type=file]').setInputFiles({ name, mimeType: 'text/plain', buffer });
  const header = 'Name\tID\tSide\tKind\tAttack\tClass\tRange\tDefense\tMove';
  await designer.part('Types');
  await designer.fill({ 'Pasted unit table': `${header}\n=1+1\tsum\tallied\tinfantry\tlots\tI\t2*\t6\t2` });
  await designer.press('Take the pasted types');
  await expect(designer.panel.getByRole('alert')).toContainText(/row 2, column attack/);
  await designer.fill({ 'Pasted unit table': `${header}\n=1+1\tsum\tallied\tinfantry\t3\tI\t2*\t6\t2` });
  await designer.press('Take the pasted types');
  await choose(
    'mine.csv',
    Buffer.from(
      `\uFEFFMy units\r\n\r\n${header}\r\nFusiliers à pied\tfus\tallied\tinfantry\t2\tI\t2\t6\t2\r\n`,
      'utf16le',
    ),
  );
  await expect(screen.button('Fusiliers à pied')).toBeVisible();
  await designer.press('Rifle');
  await designer.press('Copy as a new type');
  const { text: csv } = await screen.download(() => designer.press('Export CSV'));
  expect(csv).not.toMatch(/(^|,)"?=1\+1/m);
  expect(parseUnitTable(csv, 'it.csv').find(({ id }) => id === 'sum')).toMatchObject({
    name: '=1+1',
    abilities: ['long-range'],
  });

  await choose('back.csv', Buffer.from(csv.replace('New Rifle', 'Marines')));
  await expect(screen.button('Marines')).toBeVisible();
  await expect(screen.button('New Rifle')).toBeHidden();

  const tiles = ['sea', 'beach', 'woods'].map((value, id) => ({
    id,
    properties: [{ name: 'terrain', type: 'string', value }],
  }));
  const layers = [{ type: 'tilelayer', name: 'Ground', visible: true, width: 2, height: 3, data: [1, 1, 2, 2, 3, 2] }];
  const grid = {
    orientation: 'hexagonal',
    staggeraxis: 'y',
    staggerindex: 'even',
    infinite: false,
    width: 2,
    height: 3,
  };
  const tiled = {
    ...grid,
    tilewidth: 28,
    tileheight: 32,
    hexsidelength: 16,
    layers,
    tilesets: [{ firstgid: 1, source: 'ground.tsj' }],
  };
  await screen.drop({ 'coast.tmj': JSON.stringify(tiled), 'ground.tsj': JSON.stringify({ name: 'Ground', tiles }) });
  await expect(page.locator('.toast')).toContainText('Took the map');
  expect((await exported(designer)).map.terrain).toEqual(['~ ~', ' ~ ~', 'b b', ' w b']);

  const scenario = readFileSync('scenarios/first-wave.yaml', 'utf8');
  await screen.drop({ 'mine.yaml': scenario.replace('turns: 5', 'trns: 5') });
  await expect(page.locator('.toast')).toContainText(/mine\.yaml.*line 5.*did you mean "turns"/s);
  await expect(page.getByRole('heading', { name: 'My beach' })).toBeVisible();

  const map = readFileSync('maps/first-wave.yaml', 'utf8').replace('Asnelles, hex', 'Elsewhere, hex');
  await screen.drop({
    'mine.yaml': scenario.replace('../maps/first-wave', 'ground').replace('type: crab', 'type: crabb'),
    'ground.yaml': map,
  });
  await designer.problems.getByRole('button', { name: /^Crab: .*did you mean "crab"/ }).click();
  await designer.fill({ Type: 'Sherman Crab' });
  expect((await exported(designer)).map.places.map(({ name }) => name)).toContain('Elsewhere');
  await expect(designer.problems).toHaveText('No problems: it can be played');
  expect(screen.errors).toEqual([]);
});

test('a copy is checked for balance, fitted, tried, and come back to', async ({ page }) => {
  const screen = new Screen(page);
  const designer = new Designer(screen);
  await screen.visit();
  await screen.button('Design a scenario').click();
  await screen.button('Copy First Wave').click();
  await designer.part('Rules');
  await designer.fill({ Turns: 2 });
  await screen.button('Check balance').click();
  await radio(page, '400');
  await screen.button('Play the games').click();
  await expect.poll(async () => Number(await page.getByRole('progressbar').getAttribute('value'))).toBeGreaterThan(10);
  await screen.button('Cancel').click();
  await expect(page.getByRole('dialog')).toContainText('Favours the German');
  await expectNoSeriousFault(page, 'the balance');
  await screen.button(/^Fit the victory levels/).click();
  await page.keyboard.press('Escape');
  await expect.poll(() => page.workers().length).toBeLessThan(2);
  expect((await exported(designer)).victory.thresholds?.allied.marginal).toBeLessThan(6);

  await screen.button('Play from here').click();
  await screen.button(/^Begin/).click();
  expect((await screen.game()).position.scenario.turns).toBe(2);
  await screen.menu('Back to the editor');
  await screen.button('Undo').click();
  expect((await exported(designer)).victory.thresholds?.allied.marginal).toBe(6);
  await screen.button('Files and print').click();
  const picture = await screen.download(() => page.getByRole('menuitem', { name: /set-up \(PNG/ }).click());
  expect(picture.text.slice(1, 4)).toBe('PNG');
  expect(screen.errors).toEqual([]);
});

test('scenarios, lessons and progress in browser storage of version 1 open whole', async ({ page }) => {
  const screen = new Screen(page);
  await screen.visit();
  await page.evaluate(
    ({ papers, lessons }) =>
      new Promise((resolve) => {
        localStorage['h-hour.lessons'] = JSON.stringify(lessons);
        const opening = indexedDB.open('h-hour.papers', 1);
        opening.onupgradeneeded = () => {
          const store = opening.result.createObjectStore('papers', { keyPath: 'id' });
          for (const paper of papers) store.put(paper);
        };
        opening.onsuccess = () => resolve(opening.result.close());
      }),
    JSON.parse(readFileSync('tests/fixtures/papers-1.json', 'utf8')),
  );
  await screen.button(/^Learn/).click();
  await expect(screen.button(/Counters and moving Done/)).toBeVisible();
  await expect(screen.button(/bluff and stream Begun/)).toBeVisible();
  await screen.button(/^A first landing$/).click();
  await expect(page.getByText('Where will it come in?')).toBeVisible();

  await screen.visit();
  await screen.button('Design a scenario').click();
  await screen.button('Edit').click();
  const designer = new Designer(screen);
  await expect(designer.problems).toContainText('Ost infantry 1 is a German on the shoreline');
  expect((await exported(designer)).units.map(({ id }) => id)).toEqual(['lorry-1', '6-pounder-1', 'ost-infantry-1']);
});

test.describe('on a tablet', () => {
  test.use({ hasTouch: true, viewport: { width: 820, height: 1180 } });

  test('a tap paints, and a pinch with the same tool in hand only zooms', async ({ page }) => {
    const { screen, designer } = await designing(page);
    await designer.press('Woods');
    await screen.tap('E2');
    const [{ x, y }, { zoom }] = [await screen.placeOf('E5'), await screen.camera()];
    const devTools = await page.context().newCDPSession(page);
    const touch = (type: 'touchStart' | 'touchMove', ...offsets: number[]) =>
      devTools.send('Input.dispatchTouchEvent', {
        type,
        touchPoints: offsets.map((offset, id) => ({ x: x + offset, y, id })),
      });
    await touch('touchStart', -20);
    await touch('touchStart', -20, 20);
    for (const spread of [40, 80, 120]) await touch('touchMove', -spread, spread);
    await devTools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    expect((await screen.camera()).zoom).toBeGreaterThan(zoom);
    expect((await exported(designer)).map.terrain[4]).toBe('. w . . . . . .');
  });
});
