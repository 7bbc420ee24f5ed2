import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { saveGame } from '../../src/index.ts';
import { afterAction } from '../../src/report/after-action.ts';
import { coast } from '../support/battle.ts';
import { folder, hHour, written } from './command.ts';

const NAME = '<img src=x>\u001b[2J\u009b\u202e\nBeach';
const { game } = coast('allied.landing', 'dd A4', { name: NAME, sides: { allied: 'Us\u0007' } }).after(
  'land dd B4; roll 6',
);
const save = written('save.json', saveGame(game));
const UNPRINTABLE = /(?!\n)[\p{Cc}\u202e]/u;

it('prints all five parts, and no control character', async () => {
  const { status, stdout } = await hHour('report', save);
  expect(status).toBe(0);
  expect(stdout.match(/^.+(?=\n=+$)/gm)).toEqual(['The score', 'Losses by cause', 'Turn by turn', 'The waves', 'Luck']);
  expect(stdout).toContain('1 swamped. Units lost: 1 of 1.');
  expect(stdout).toMatch(/^<img src=x>.*Beach: after-action report/);
  expect(stdout).not.toMatch(UNPRINTABLE);
});

it('--json escapes control characters and loses none, while --html keeps names as text', async () => {
  const page = join(folder, 'report.html');
  const { stdout } = await hHour('report', save, '--json', '--html', page);
  expect(JSON.parse(stdout)).toEqual(afterAction(game, 'referee'));
  expect(stdout).not.toMatch(UNPRINTABLE);
  const html = readFileSync(page, 'utf8');
  expect(html).toContain('<h1>&lt;img src=x&gt;');
  expect(html).not.toMatch(/<img|<script|<link|url\(|href="[^#]/);
});

it.each([
  ['a missing save', [join(folder, 'none.json')], 'there is no such file'],
  ['a file that is no save', [written('other.json', '\u001b[2J')], 'is not JSON'],
  ['a missing folder', [save, '--html', join(folder, 'none/report.html')], 'there is no such folder'],
  ['a page over its own save', [save, '--html', save], 'it is the save itself'],
])('%s gets one message', async (_, args, message) => {
  const { status, stdout, stderr } = await hHour('report', ...args);
  expect({ status, stdout }).toEqual({ status: 1, stdout: '' });
  expect(stderr.trimEnd().split('\n')).toEqual([expect.stringContaining(message)]);
  expect(stderr).not.toMatch(UNPRINTABLE);
});
