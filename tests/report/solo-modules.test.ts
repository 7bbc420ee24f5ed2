import { expect, it } from 'vitest';
import { reportPage } from '../../src/cli/report-page.tsx';
import { newGame, quickBattle } from '../../src/index.ts';
import { afterAction } from '../../src/report/after-action.ts';
import { reportLines } from '../../src/report/text/lines.ts';
import { QUICK_GAMES } from '../../src/scenario/quick-schema.ts';
import type { Battle } from '../support/battle.ts';
import { brawl, mission } from '../support/melee.ts';
import { quick } from '../support/modules.ts';
import { playedOn } from '../support/played-on.ts';
import { patrol, ruled } from '../support/solo.ts';

const reportOn = ({ game }: Battle) => afterAction(game, 'referee');

it('a unit that a table brought is a moment, a loss by its name, and luck for the Germans', () => {
  const met = patrol('allied.movement', 'rifle D4', {
    packages: [
      { id: 'nest', name: 'Nest', units: ['mg'], at: ['H12'] },
      { id: 'shells', name: 'Nobody' },
    ],
  });
  const { turns, losses, luck } = reportOn(ruled(met.after('move rifle D5; roll 7'), { type: 'remove', unit: 'mg-1' }));
  expect(turns.map(({ sites }) => sites)).toEqual([[{ kind: 'contact', hex: 'D6' }], []]);
  expect(turns[1]?.moments).toEqual(['At D5: The wood, 7 on a d10: Nest.']);
  expect(losses.german.causes).toMatchObject([{ units: [{ name: 'mg 1', hex: 'H12' }] }]);
  // Five faces in ten bring one unit.
  expect(luck.german.rolls).toEqual([
    { kind: 'table', dice: 1, luck: 0.5, counts: [{ count: 'brought', actual: 1, expected: 0.5 }] },
  ]);
});

it("a barrage's dice add up to what it did, less its average", () => {
  const { luck, losses } = reportOn(quick('rifle C4, grenadier E4, mg H12').after('bombard rifle E4; roll 4 1'));
  // On target, half the time, it eliminates. Off it, half the bursts disperse the target, and in two hexes the caller.
  const average = 1 / 2 + (1 / 2) * (1 / 6 - (2 / 6) * (1 / 6));
  expect(luck.allied.luck).toBeCloseTo(1 - average, 3);
  expect(losses.german.causes.map(({ cause }) => cause)).toEqual(['blast']);
});

it('Hold the Crossroads is told in points', () => {
  const held = quick('rifle D11, mg H1').after(Array(10).fill('end').join(';'));
  const report = reportOn(held);
  expect(report.turns.map(({ score }) => score.tally?.allied)).toEqual([0, 1, 2, 3, 4, 5]);
  expect(report.headline).toBe('British victory. The British side held the crossroads for 5 turns.');
  const text = reportLines(report, held.game.position.scenario.board).join('\n');
  expect(text).toContain('Turn 2. Points: British 2 and German 0.');
  expect(text).not.toMatch(/objective|decisive/i);
});

const GAMES = QUICK_GAMES.map((game) => quickBattle({ size: 'skirmish', mat: 'snow', game, seed: 3 }));

it.each([mission(), brawl(), ...GAMES])('$name has a sound report wherever it stops', (scenario) => {
  for (const orders of [1, 120]) {
    const game = playedOn(newGame(scenario), orders);
    const report = afterAction(game, 'audience');
    expect(JSON.parse(JSON.stringify(report))).toEqual(report);
    const shown = [...reportLines(report, scenario.board), reportPage(report, scenario)].join('\n');
    expect(shown).not.toMatch(/NaN|undefined|\bnull\b|Infinity/);
  }
});
