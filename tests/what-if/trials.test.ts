import { expect, test } from 'vitest';
import { known } from '../../src/game/knowledge.ts';
import { newGame } from '../../src/index.ts';
import { lineOfBoats } from '../../src/rules/boats.ts';
import type { Position } from '../../src/rules/state.ts';
import { withFreeSetup } from '../../src/scenario/free-setup.ts';
import { openingPlan, type Plan, trialOf } from '../../src/ui/what-if/plan.ts';
import { changeFrom, summaryOf } from '../../src/ui/what-if/words.ts';
import { beforeWave, waveTurns } from '../../src/what-if/rehearsal.ts';
import { averageOf, LOSSES, type Tally } from '../../src/what-if/tally.ts';
import { landings } from '../../src/what-if/trials.ts';
import { hasWave } from '../../src/what-if/wave.ts';
import { Battle, coast } from '../support/battle.ts';
import { SHIPPED, shipped } from '../support/shipped.ts';

function tallyOf(position: Position, change: Partial<Plan> = {}): Tally {
  return [...landings(trialOf({ ...openingPlan(position, 1), ...change }))].at(-1) as Tally;
}

function expectNear(found: number, chance: number): void {
  expect(Math.abs(found - chance)).toBeLessThan(0.045);
}

test('a swimming tank sinks, drifts and meets a block and mines as often as the dice say', () => {
  const { position } = coast('allied.landing', 'dd A5', { markers: 'block B4, mines B6' }).game;
  const tally = tallyOf(position, { aims: { dd: 'B5' } });
  expect(tally.landings).toBe(1000);
  expectNear(averageOf(tally, ['sinking'], 'A5'), 1 / 6);
  for (const [hex, faces] of Object.entries({ B4: 1, B5: 2, B6: 2, B7: 1 }))
    expectNear(averageOf(tally, ['arrived'], hex), (5 / 6) * (faces / 6));
  expect(tally.hexes.B4?.block).toBe(tally.hexes.B4?.arrived);
  expect(tally.hexes.B6?.mined).toBe(tally.hexes.B6?.arrived);
  expectNear((tally.costs[1] as number) / 1000, 11 / 36);
  expect(summaryOf(tally, 1)).toMatch(/^The wave loses 0\.\d\d of its 1 unit on average/);
});

test('a full hex loses the newcomer with its passenger, and a better aim loses fewer', () => {
  const { position } = coast('allied.landing', 'lorry A5, gun in lorry, rifle1 B4, rifle2 B4, rifle3 B4').game;
  const [at, beside] = ['B4', 'B5'].map((lorry) => tallyOf(position, { aims: { lorry } })) as [Tally, Tally];
  expectNear(averageOf(at, ['overstack'], 'B4') / 2, 1 / 3);
  expect(at.costs[1]).toBe(0);
  expect(changeFrom(at, beside)).toMatch(/fewer/);
});

test('the Germans fire only when asked to', () => {
  const { position } = coast('allied.landing', 'tank A5, pak D5').game;
  expect(averageOf(tallyOf(position), LOSSES)).toBe(0);
  expect(averageOf(tallyOf(position, { isUnderFire: true }), ['opportunity'])).toBeGreaterThan(0.2);
});

test('the trials go on from the middle of a landing, and past the loss of the last unit', () => {
  const { position } = coast('allied.landing', 'dd A5, pak H5', { reserves: false }).after('land dd B5').game;
  expectNear(averageOf(tallyOf(position), LOSSES), 1 / 6);
});

test('under fog, games that differ only in German secrets give the British the same trials', () => {
  const [one, other] = [
    ['pak D5', 'mines B5'],
    ['pak D6', 'mines B6'],
  ].map(([pak, markers]) => {
    const sketch = { markers, ground: 'woods D5 D6', modules: { fog: {} } };
    const { position } = coast('allied.landing', `dd A5, ${pak}`, sketch).game;
    return tallyOf(known(position, 'allied'), { isUnderFire: true });
  }) as [Tally, Tally];
  expect(one).toEqual(other);
  expect(averageOf(one, ['mined', 'opportunity'])).toBe(0);
});

test('a boat assigned in a free set-up lands from its berth, and the Germans see no wave', () => {
  const { position } = new Battle(newGame(withFreeSetup(shipped('first-wave')))).after('end; assign crab 1 B6').game;
  const boats = lineOfBoats(openingPlan(known(position, 'allied'), 1).position);
  expect(boats).toMatchObject([{ id: 'crab', hex: 'B6' }]);
  expect(hasWave(known(position, 'german'))).toBe(false);
});

test.each(SHIPPED)('every wave of %s is staged by its plan, and each unit arrives or sinks', (name) => {
  const scenario = shipped(name);
  for (const turn of waveTurns(scenario)) {
    const plan = openingPlan(beforeWave(scenario, turn), 1);
    for (const { id, hex } of lineOfBoats(plan.position))
      expect(scenario.landingPlan).toContainEqual({ unit: id, sea: hex, beach: plan.aims[id] });
    const units = scenario.counters.filter((it) => it.side === 'allied' && it.turn === turn && !it.enter);
    expect(averageOf(landings(trialOf(plan)).next().value, ['arrived', 'sinking'])).toBe(units.length);
  }
});
