import { expect, test } from 'vitest';
import { simulate } from '../../src/cli/simulate.ts';
import { openGame, view } from '../../src/index.ts';
import { tableFor } from '../../src/match/match.ts';
import { rateOf, Tally } from '../../src/match/tally.ts';
import { SeededDice } from '../../src/table/dice.ts';
import { shipped } from '../support/shipped.ts';

test.each([
  [140, 200, { rate: 0.7, low: 0.633, high: 0.759 }],
  [0, 20, { rate: 0, low: 0, high: 0.161 }],
  [20, 20, { rate: 1, low: 0.839, high: 1 }],
])("%d of %d has Wilson's interval", (count, trials, expected) => expect(rateOf(count, trials)).toEqual(expected));

async function match(jobs: number) {
  const [tally, saves] = [new Tally(), [] as string[]];
  await simulate(
    shipped('first-wave'),
    { games: 6, seed: 3, allied: 'random', german: 'recruit' },
    {
      jobs,
      withSaves: true,
      onGame(game, index) {
        tally.add(game);
        saves[index] = game.save ?? '';
      },
    },
  );
  return { totals: { ...tally.totals(), seconds: 0, slowestTurnMs: 0 }, saves };
}

test('two jobs play the same games as one, and every loss is counted once', async () => {
  const { totals, saves } = await match(2);
  expect({ totals, saves }).toEqual(await match(1));

  const total = (counts: object) => Object.values(counts).reduce((sum, count) => sum + count, 0);
  const eliminated = saves
    .flatMap((save) => view(openGame(save), 'referee').units)
    .filter(({ status }) => status === 'eliminated');
  expect(total(totals.losses.allied) + total(totals.losses.german)).toBe(eliminated.length);
  const { sinking = 0, block = 0 } = totals.losses.allied;
  expect(total(totals.boatsLost)).toBeGreaterThanOrEqual(Math.max(sinking + block, 1));
  const { board } = shipped('first-wave');
  for (const hex of Object.keys(totals.boatsLost)) expect([...board.offshore, 'C2']).toContain(hex);
});

test('gives the games of a match dice that share no bias', () => {
  const scenario = shipped('first-wave');
  const match = { games: 400, seed: 1, allied: 'random', german: 'random' } as const;
  const dice = Array.from(
    { length: match.games },
    (_, index) => new SeededDice(tableFor(scenario, match, index).settings.diceSeed),
  );
  const means = Array.from(
    { length: 40 },
    (_, roll) => dice.reduce((sum, it) => sum + it.roll(roll, 6), 0) / match.games,
  );
  // Four standard errors.
  expect(Math.max(...means.map((mean) => Math.abs(mean - 3.5)))).toBeLessThan(0.34);
});
