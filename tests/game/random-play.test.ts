import { describe, expect, it } from 'vitest';
import { MODULE_ORDERS } from '../../src/modules/facts.ts';
import { orderSchema } from '../../src/rules/orders.ts';
import { withFreeSetup } from '../../src/scenario/free-setup.ts';
import { withFog } from '../../src/scenario/with-modules.ts';
import { combinationsOf, titleOf } from '../support/combinations.ts';
import { brawl, inlandMelee, melee, mission, skirmish, trappingsOf } from '../support/melee.ts';
import { emptyTally, playAtRandom } from '../support/random-play.ts';
import { ADAPTABLE, MISSIONS, SHIPPED, shipped } from '../support/shipped.ts';

const CORE_ORDERS = orderSchema.options
  .filter((option) => !MODULE_ORDERS.some((it) => it === option))
  .map(({ shape }) => shape.type.value);

it('random play at close quarters uses every order of the landing game, and its saves reopen even mid-interrupt', () => {
  const [scenario, tally] = [melee(), emptyTally()];
  for (let seed = 1; seed <= 12; seed++) playAtRandom(scenario, seed, 20, tally);
  for (let seed = 1; seed <= 4; seed++) playAtRandom(withFreeSetup(scenario), seed, 20, tally);
  expect(tally.orderTypes).toEqual(new Set(CORE_ORDERS));
  expect(tally.midInterrupt).toBeGreaterThan(20);
});

it.each([...SHIPPED, ...MISSIONS])('random play takes %s to its end', (name) => {
  const tally = emptyTally();
  playAtRandom(shipped(name), 1, 100, tally);
  expect(tally.games).toBe(1);
});

it.each(ADAPTABLE)('random play takes %s to its end from a free set-up', (name) => {
  const [scenario, tally] = [withFreeSetup(shipped(name)), emptyTally()];
  playAtRandom(scenario, 1, 100, tally);
  const steps = scenario.board.offshore.length > 0 ? ['place', 'assign', 'deploy', 'land'] : ['deploy'];
  expect([...tally.orderTypes]).toEqual(expect.arrayContaining(steps));
});

it('random play under fog of war uses every order of the landing game, with and without a free set-up', () => {
  const [scenario, tally] = [withFog(melee()), emptyTally()];
  for (let seed = 1; seed <= 16; seed++) playAtRandom(scenario, seed, 20, tally);
  for (let seed = 1; seed <= 4; seed++) playAtRandom(withFreeSetup(scenario), seed, 20, tally);
  expect(tally.orderTypes).toEqual(new Set(CORE_ORDERS));
});

it.each(ADAPTABLE)('random play takes %s to its end under fog of war, with and without a free set-up', (name) => {
  const [scenario, tally] = [withFog(shipped(name)), emptyTally()];
  for (const each of [scenario, withFreeSetup(scenario)]) playAtRandom(each, 1, 200, tally);
  expect(tally.games).toBe(2);
});

it('a game with a free set-up reopens exactly at every decision', () => {
  const tally = emptyTally();
  playAtRandom(withFreeSetup(shipped('first-wave')), 2, 1, tally);
  expect(tally.reopened).toBe(tally.orders + 1);
});

describe('the optional rules', () => {
  const games = [
    ...combinationsOf((it) => melee(trappingsOf({ ...it, recon: false }))),
    ...combinationsOf(inlandMelee),
  ];

  // Three kinds of hedge, the bag or none, and two set-ups; then fog or none at a landing, and the night too inland.
  it('combine in 60 ways', () => {
    expect(new Set(games.map(titleOf)).size).toBe(3 * 2 * 2 * (2 + 3));
  });

  it.each(games.map((scenario, seed) => [titleOf(scenario), scenario, seed] as const))(
    'random play ends %s',
    (_, scenario, seed) => {
      const tally = emptyTally();
      playAtRandom(scenario, seed, 100, tally);
      expect(tally.games).toBe(1);
    },
  );

  it('have every order reached by random play, and a save reopened at each of their decisions', () => {
    const tally = emptyTally();
    const scenarios = [skirmish(), mission(), brawl()];
    const stops = [
      ...['hedge', 'spotting', 'registration', 'watch', 'rally', 'draw', 'take-cover', 'opportunity-fire'],
      ...['table', 'call', 'breach', 'marking', 'initiative', 'hit', 'burst', 'shelter', 'reinforcement'],
    ];
    const unmet = (): string[] => [
      ...MODULE_ORDERS.map(({ shape }) => shape.type.value).filter((it) => !tally.orderTypes.has(it)),
      ...stops.filter((it) => !tally.reopenedAt.has(it)),
    ];
    for (let seed = 1; seed <= 60 && unmet().length > 0; seed++) {
      for (const scenario of scenarios) playAtRandom(scenario, seed, seed > 2 ? 5 : 1, tally);
    }
    expect(unmet()).toEqual([]);
  });
});
