import fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import { leaningOf, totalsOf } from '../../src/match/balance.ts';
import { fittedThresholds } from '../../src/match/fit.ts';
import { type GameSummary, summaryOf } from '../../src/match/game-summary.ts';
import { histogramOf } from '../../src/match/histogram.ts';
import { type Bench, type Progress, Series } from '../../src/match/series.ts';
import { parseScenario } from '../../src/scenario/scenario.ts';
import { shipped } from '../support/shipped.ts';

const scenario = shipped('first-wave');

function scoring(score: number, isWipeOut = false): GameSummary {
  const result = { winner: 'allied', level: 'decisive', score } as const;
  const ending = isWipeOut ? 'wipeOut' : 'time';
  return { result, ending, turns: 1, arrivals: [], taken: [], orders: 0, slowestTurnMs: 0, losses: [], save: null };
}

function winsOnceFitted(scores: readonly number[]): number[] {
  const games = scores.map((score) => scoring(score));
  return Object.values(totalsOf(games, fittedThresholds(games)).wins);
}

describe('the findings of a match', () => {
  it.each([
    [5, 0, 0, 'unknown'],
    [11, 9, 0, 'unknown'],
    [18, 2, 0, 'allied'],
    [30, 65, 5, 'german'],
    [48, 47, 5, 'even'],
    [0, 0, 100, 'even'],
  ])('%i wins, %i losses and %i draws are %s', (allied, german, draw, leaning) => {
    expect(leaningOf({ allied, german, draw })).toBe(leaning);
  });

  it('a wipe-out stands whatever the victory levels', () => {
    const { wins } = totalsOf([scoring(-9, true), scoring(-9)], scenario.thresholds);
    expect(wins).toEqual({ allied: 1, german: 1, draw: 0 });
  });

  it('the objectives taken account for the score', () => {
    const bloodless = parseScenario({ ...scenario.document, victory: {} });
    const { taken, result } = summaryOf(
      bloodless,
      { allied: 'regular', german: 'random', games: 1, seed: 1 },
      0,
      false,
    );
    const points = scenario.objectives.filter(({ hex }) => taken.includes(hex)).map((it) => it.points);
    expect(taken).not.toEqual([]);
    expect(points.reduce((sum, it) => sum + it)).toBe(result.score);
  });

  it('a histogram counts every score and reaches every mark, in few bars', () => {
    expect(histogramOf([1, 1.25, 2], [0])).toEqual({ from: 0, width: 0.5, counts: [0, 0, 2, 0, 1] });
    expect(histogramOf([3], [3]).counts).toEqual([1]);
    expect(histogramOf([-1e9, 7], [1e9]).counts.length).toBeLessThanOrEqual(64);
  });
});

describe('fitted victory levels', () => {
  it('split the games, with draws only where they help', () => {
    expect(winsOnceFitted([20, 21, 22, 23])).toEqual([2, 2, 0]);
    expect(winsOnceFitted([-4, 1, 1, 1, 9])).toEqual([1, 1, 3]);
    expect(winsOnceFitted([7, 7])).toEqual([0, 0, 2]);
  });

  it('are always valid, and in half points', () => {
    const games = fc.array(
      fc.integer({ min: -300, max: 300 }).map((tenths) => scoring(tenths / 10)),
      { minLength: 1 },
    );
    const isValid = (played: GameSummary[]): boolean => {
      const { thresholds } = parseScenario({ ...scenario.document, victory: { thresholds: fittedThresholds(played) } });
      return Object.values(thresholds)
        .flatMap(Object.values)
        .every((score) => score % 0.5 === 0);
    };
    fc.assert(fc.property(games, isValid), { seed: 1944 });
  });
});

describe('a series', () => {
  async function run(play: Bench['play'], cancelAfter?: number): Promise<Progress> {
    const benches = [1, 2].map(() => ({ play, dismiss: vi.fn() }));
    const reports: Progress[] = [];
    const series: Series = new Series(7, benches, (progress) => {
      reports.push(progress);
      if (progress.played.length === cancelAfter) queueMicrotask(() => series.cancel());
    });
    await new Promise((resolve) => setTimeout(resolve));
    for (const { dismiss } of benches) expect(dismiss).toHaveBeenCalledOnce();
    expect(reports.filter(({ isRunning }) => !isRunning)).toEqual([reports.at(-1)]);
    return reports.at(-1) as Progress;
  }

  it('plays each game once', async () => {
    const { played } = await run(async (index) => scoring(index));
    expect(played.map(({ result }) => result.score).sort()).toEqual([0, 1, 2, 3, 4, 5, 6]);
  });

  it('keeps what has finished when it is cancelled', async () => {
    const { played, failure } = await run(
      (index) => (index < 3 ? Promise.resolve(scoring(0)) : new Promise(() => {})),
      3,
    );
    expect([played.length, failure]).toEqual([3, null]);
  });

  it('stops at a failure, and says what it was', async () => {
    const { failure } = await run(() => Promise.reject(new Error('Out of memory.')));
    expect(failure).toBe('Out of memory.');
  });
});
