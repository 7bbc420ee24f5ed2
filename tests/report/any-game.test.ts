import fc from 'fast-check';
import { afterEach, expect, it, vi } from 'vitest';
import { reportPage } from '../../src/cli/report-page.tsx';
import { stepsOf } from '../../src/game/game.ts';
import * as knowledge from '../../src/game/knowledge.ts';
import { cutBack } from '../../src/game/past.ts';
import { type Game, newGame, openGame, saveGame } from '../../src/index.ts';
import { type AfterAction, afterAction } from '../../src/report/after-action.ts';
import { reportLines } from '../../src/report/text/lines.ts';
import { scoreOf } from '../../src/rules/victory.ts';
import { withFreeSetup } from '../../src/scenario/free-setup.ts';
import { withFog } from '../../src/scenario/with-modules.ts';
import { complaintOf } from '../support/complaint.ts';
import { mutatedDocuments } from '../support/mutations.ts';
import { playedOn } from '../support/played-on.ts';
import { shipped } from '../support/shipped.ts';

const firstWave = shipped('first-wave');

afterEach(() => vi.restoreAllMocks());

function soundReport(game: Game, viewer: knowledge.Viewer): AfterAction {
  const { scenario } = game.position;
  const report = afterAction(game, viewer);
  expect(JSON.parse(JSON.stringify(report))).toEqual(report);
  const shown = [...reportLines(report, scenario.board), reportPage(report, scenario)].join('\n');
  expect(shown).not.toMatch(/NaN|undefined|\bnull\b|Infinity/);
  return report;
}

it.each([
  ['historical', firstWave],
  ['free', withFreeSetup(firstWave)],
])('a game with a %s set-up adds up wherever it stops', (_, scenario) => {
  const whole = playedOn(newGame(scenario), 5000);
  for (let steps = whole.history.length; steps > 0; steps -= steps > 9 ? 7 : 1) {
    const game = cutBack(whole, steps);
    const { turns, losses, luck } = soundReport(game, steps % 2 ? 'referee' : 'german');
    const lost = game.position.state.units.filter(({ status }) => status === 'eliminated');
    expect(turns.at(-1)?.score.total).toBe(scoreOf(game.position));
    expect(losses.allied.total + losses.german.total).toBe(lost.length);
    expect(luck.allied.dice + luck.german.dice).toBe(stepsOf(game).filter(({ seat }) => seat === 'dice').length);
  }
});

it('a viewer who knows no enemy hex gets a report with no enemy on its maps', () => {
  const game = playedOn(newGame(shipped('king-sector')), 5000);
  for (const viewer of ['allied', 'german'] as const) {
    vi.spyOn(knowledge, 'known').mockImplementation(({ scenario, state }) => ({
      scenario,
      state: { ...state, units: state.units.map((unit) => (unit.side === viewer ? unit : { ...unit, hex: null })) },
    }));
    const stacks = soundReport(game, viewer).turns.flatMap((turn) => turn.stacks);
    expect(new Set(stacks.map(({ side }) => side))).toEqual(new Set([viewer]));
  }
});

it('under fog of war, a report maps only the enemies that its viewer saw, and the referee has every die', () => {
  const whole = playedOn(newGame(withFog(shipped('king-sector'))), 5000);
  for (const game of [cutBack(whole, 60), cutBack(whole, 200), whole]) {
    const { luck } = soundReport(game, 'referee');
    expect(luck.allied.dice + luck.german.dice).toBe(stepsOf(game).filter(({ seat }) => seat === 'dice').length);
    for (const viewer of ['allied', 'german', 'audience'] as const) {
      const stacks = soundReport(game, viewer).turns.at(-1)?.stacks ?? [];
      const hexes = knowledge.known(game.position, viewer).state.units.flatMap(({ hex }) => hex ?? []);
      expect(new Set(stacks.map(({ hex }) => hex))).toEqual(new Set(hexes));
    }
  }
});

it('a mutated save that opens has a report', () => {
  const save = JSON.parse(saveGame(playedOn(newGame(firstWave), 90)));
  let reported = 0;
  const property = fc.property(mutatedDocuments(save), (mutated) => {
    complaintOf(() => {
      const game = openGame(JSON.stringify(mutated));
      expect(reportPage(afterAction(game, 'referee'), game.position.scenario)).toContain('</html>');
      reported++;
    });
  });
  fc.assert(property, { seed: 1944, numRuns: Number(process.env.MUTATIONS ?? 100) });
  expect(reported).toBeGreaterThan(0);
});
