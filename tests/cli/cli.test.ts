import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { stepsOf } from '../../src/game/game.ts';
import { openGame, view } from '../../src/index.ts';
import { folder, hHour, written } from './command.ts';

it('simulate --free-setup gives each game defences of its own', async () => {
  const saves = join(folder, 'free');
  const { stdout } = await hHour('simulate', 'first-wave', '--games', '2', '--free-setup', '--saves', saves);
  expect(stdout).toContain('with a free set-up');
  const [one, other] = readdirSync(saves).map((file) =>
    stepsOf(openGame(readFileSync(join(saves, file), 'utf8'))).filter(({ order }) => order?.type === 'place'),
  );
  expect(one).toHaveLength(8);
  expect(one).not.toEqual(other);
});

it('simulate prints totals, writes a finished save of each game, and repeats by seed', async () => {
  const run = async (saves: string): Promise<{ totals: object; texts: string[] }> => {
    const match = '--games 3 --seed 7 --allied random --german random --json'.split(' ');
    const { stdout } = await hHour('simulate', 'scenarios/first-wave.yaml', ...match, '--saves', saves);
    return {
      totals: JSON.parse(stdout),
      texts: readdirSync(saves).map((file) => readFileSync(join(saves, file), 'utf8')),
    };
  };
  const [{ totals, texts }, again] = await Promise.all([run(join(folder, 'new', 'saves')), run(join(folder, 'again'))]);
  const wins = { allied: 0, german: 0, draw: 0 };
  for (const text of texts) {
    const { result } = view(openGame(text), 'referee');
    if (result) wins[result.winner]++;
  }
  const orders = texts.reduce((sum, text) => sum + JSON.parse(text).steps.length - 1, 0);
  const number = expect.any(Number);
  expect(totals).toMatchObject({ games: 3, wins, orders, seconds: number, slowestTurnMs: number });
  expect(new Set(texts).size).toBe(3);
  expect(again.texts).toEqual(texts);
});

describe.concurrent('check', () => {
  it('says in a line what a file is', async () => {
    expect(await hHour('check', 'first-wave')).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/^first-wave is the scenario .*\n$/),
    });
  });

  it.each([
    [
      'scenarios/first-wave.yaml',
      { kind: 'scenario', scenario: { name: 'First Wave', map: { terrain: expect.any(Array) } } },
    ],
    ['maps/first-wave.yaml', { kind: 'map', map: { terrain: expect.any(Array) } }],
    [
      'units/german.csv',
      { kind: 'units', unitTypes: expect.arrayContaining([expect.objectContaining({ id: 'truck' })]) },
    ],
    ['tests/fixtures/format-1-landing.json', { kind: 'save', turn: 1, phase: 'allied.landing', result: null }],
  ])('--json prints what it understood of %s', async (file, understood) => {
    expect(JSON.parse((await hHour('check', '--json', file)).stdout)).toMatchObject(understood);
  });
});

describe.concurrent('bad input gets one line on standard error and exit status 1', () => {
  it.each([
    ['a missing file', ['check', 'nowhere.yaml'], 'nowhere.yaml cannot be read: there is no such file'],
    ['broken YAML', ['check', written('broken.yaml', 'name: [Gold\nturns: 3\n')], 'line 2'],
    ['a missing map', ['simulate', written('lost.yaml', 'map: lost-map.yaml')], 'lost-map.yaml cannot be read'],
    [
      'a misspelt field',
      ['simulate', written('slip.yaml', 'name: A\ntrns: 3')],
      'slip.yaml, line 2, trns: unknown field',
    ],
    ['a map for a scenario', ['simulate', 'maps/first-wave.yaml'], 'it is a map, not a scenario'],
    ['a cut-off save', ['check', written('cut.json', '{"save":"h-hour","format":1,"scen')], 'cut off'],
    ['no games', ['simulate', 'first-wave', '--games', '0'], 'Give a whole number from 1'],
    ['an unknown level', ['simulate', 'first-wave', '--allied', 'general'], 'Allowed choices are random'],
    ['a file for a folder', ['simulate', 'first-wave', '--saves', written('taken', '')], 'taken'],
  ])('%s', async (_, args, cause) => {
    const { status, stdout, stderr } = await hHour(...args);
    expect({ status, stdout, lines: stderr.trim().split('\n') }).toEqual({
      status: 1,
      stdout: '',
      lines: [expect.stringContaining(cause)],
    });
  });
});
