import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from '@playwright/test';
import { projectPath } from '../../src/server/project.ts';
import { expectNoSeriousFault } from './axe.ts';
import { Screen } from './screen.ts';

const PROGRAM = `
import { decision, type Game, newGame, parseScenario, play } from 'h-hour';
import checked from './checked.json' with { type: 'json' };

const game: Game = newGame(parseScenario(checked.scenario));
console.log(decision(game)?.seat);
// @ts-expect-error: the orders are typed
export const misspelt = () => play(game, { type: 'ned' });
`;

let folder: string;
const run = (command: string, ...args: string[]): string =>
  execFileSync(command, args, { cwd: folder, encoding: 'utf8', stdio: 'pipe' });
const hHour = (): string => join(folder, 'node_modules/.bin/h-hour');

// INSTALL_FROM may give anything else that npm can install, such as a git+file address.
test.beforeAll(() => {
  test.setTimeout(600_000);
  folder = mkdtempSync(join(tmpdir(), 'h-hour-'));
  if (!process.env.INSTALL_FROM) run('npm', 'pack', projectPath(''));
  const [source = ''] = process.env.INSTALL_FROM ? [process.env.INSTALL_FROM] : readdirSync(folder);
  writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
  run('npm', 'install', '--prefer-offline', '--no-audit', source);
});
test.afterAll(() => rmSync(folder, { recursive: true }));

test('the installed command finds a shipped scenario, and plays it on two threads', () => {
  const totals = JSON.parse(run(hHour(), 'simulate', 'gold-beach', '--games', '2', '--jobs', '2', '--json'));
  expect(totals.wins.allied + totals.wins.german + totals.wins.draw).toBe(2);
});

test('the installed command writes a report, as a page that fetches nothing', async ({ page }) => {
  run(hHour(), 'simulate', 'first-wave', '--saves', 'saves');
  run(hHour(), 'report', 'saves/game-1.json', '--html', 'report.html');
  const address = pathToFileURL(join(folder, 'report.html')).href;
  const fetched: string[] = [];
  page.on('request', (request) => fetched.push(request.url()));
  await page.goto(address);
  await expect(page.getByRole('img', { name: 'Map: Turn 1' })).toBeVisible();
  await expect(page.getByRole('article')).toHaveCSS('background-color', 'rgb(246, 241, 228)');
  expect(fetched).toEqual([address]);
  await expectNoSeriousFault(page, 'the report');
});

test('the installed API is typed, and runs in plain Node', () => {
  writeFileSync(join(folder, 'checked.json'), run(hHour(), 'check', 'first-wave', '--json'));
  writeFileSync(join(folder, 'program.ts'), PROGRAM);
  run(projectPath('node_modules/.bin/tsc'), '--strict', '--module', 'nodenext', '--outDir', 'out', 'program.ts');
  expect(run(process.execPath, 'out/program.js')).toBe('allied\n');
});

test('the installed command serves the app', async ({ browser }) => {
  const server = spawn(hHour(), ['--port', '0'], { cwd: folder });
  try {
    const [baseURL] = String(await once(server.stdout, 'data')).match(/http\S+/) ?? [];
    const screen = new Screen(await browser.newPage({ baseURL }));
    await screen.begin({ side: 'German' });
    await screen.sharp();
    expect(screen.errors).toEqual([]);
    await screen.page.close();
  } finally {
    server.kill();
  }
});
