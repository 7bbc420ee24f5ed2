import { expect, it } from 'vitest';
import { reportPage } from '../../src/cli/report-page.tsx';
import { newGame } from '../../src/index.ts';
import { afterAction } from '../../src/report/after-action.ts';
import { reportLines } from '../../src/report/text/lines.ts';
import { battle } from '../support/battle.ts';
import { playedOn } from '../support/played-on.ts';
import { shipped } from '../support/shipped.ts';

it.each([
  // A foot unit is stuck once in nine, which costs ⅓: the test is worth −1/27 before its dice.
  { dice: '5 6', luck: -1 / 3 + 1 / 27, hits: 2 },
  { dice: '5 1', luck: 1 / 27, hits: 1 },
])('the dice at a hedge, $dice, add up to the luck of the whole test', ({ dice, luck, hits }) => {
  const sketch = { hedges: 'D4-D5', modules: { bocage: { crossing: 'tested' } } };
  const { game } = battle('allied.movement', 'rifle D4', sketch).after(`move rifle D5; roll ${dice}`);
  const [tally] = afterAction(game, 'referee').luck.allied.rolls;
  expect(tally).toMatchObject({ kind: 'hedge', dice: 2, counts: [{ count: 'hits', actual: hits }] });
  expect(tally?.luck).toBeCloseTo(luck, 3);
});

it('a game with the bag is told in rounds, with its gaps', () => {
  const sketch = { hedges: 'D4-D5', modules: { bocage: {}, bag: {} } };
  const { game } = battle(undefined, 'tank D4, panzer H12', sketch).after('draw allied; move tank D5');
  const report = afterAction(game, 'referee');
  expect(report.turns.map(({ gaps }) => gaps)).toEqual([[], ['D4-D5']]);
  const text = reportLines(report, game.position.scenario.board).join('\n');
  expect(text).toContain('Round by round');
  expect(text).toContain('Gaps so far: D4-D5.');
  expect(text).not.toMatch(/\bturn\b|The waves/i);
});

it.each(['bocage', 'night-patrol', 'hedgerow-company'])('%s has a sound report for every viewer', (name) => {
  const game = playedOn(newGame(shipped(name)), 200);
  const { scenario } = game.position;
  for (const viewer of ['referee', 'allied', 'german', 'audience'] as const) {
    const report = afterAction(game, viewer);
    expect(JSON.parse(JSON.stringify(report))).toEqual(report);
    const shown = [...reportLines(report, scenario.board), reportPage(report, scenario)].join('\n');
    expect(shown).not.toMatch(/NaN|undefined|\bnull\b|Infinity/);
  }
});
