import { expect, it } from 'vitest';
import { orderSchema } from '../../src/rules/orders.ts';
import { withFreeSetup } from '../../src/scenario/free-setup.ts';
import { withFog } from '../../src/scenario/with-modules.ts';
import { melee } from '../support/melee.ts';
import { emptyTally, playAtRandom } from '../support/random-play.ts';
import { SHIPPED, shipped } from '../support/shipped.ts';

it('random play at close quarters uses every order, and its saves reopen even mid-interrupt', () => {
  const [scenario, tally] = [melee(), emptyTally()];
  for (let seed = 1; seed <= 12; seed++) playAtRandom(scenario, seed, 20, tally);
  for (let seed = 1; seed <= 4; seed++) playAtRandom(withFreeSetup(scenario), seed, 20, tally);
  expect(tally.orderTypes).toEqual(new Set(orderSchema.options.map(({ shape }) => shape.type.value)));
  expect(tally.midInterrupt).toBeGreaterThan(20);
});

it.each(SHIPPED)('random play takes %s to its end', (name) => {
  const tally = emptyTally();
  playAtRandom(shipped(name), 1, 100, tally);
  expect(tally.games).toBe(1);
});

it.each(SHIPPED)('random play takes %s to its end from a free set-up', (name) => {
  const tally = emptyTally();
  playAtRandom(withFreeSetup(shipped(name)), 1, 100, tally);
  expect([...tally.orderTypes]).toEqual(expect.arrayContaining(['place', 'assign', 'deploy', 'land']));
});

it('random play under fog of war uses every order, with and without a free set-up', () => {
  const [scenario, tally] = [withFog(melee()), emptyTally()];
  for (let seed = 1; seed <= 16; seed++) playAtRandom(scenario, seed, 20, tally);
  for (let seed = 1; seed <= 4; seed++) playAtRandom(withFreeSetup(scenario), seed, 20, tally);
  expect(tally.orderTypes).toEqual(new Set(orderSchema.options.map(({ shape }) => shape.type.value)));
});

it.each(SHIPPED)('random play takes %s to its end under fog of war, with and without a free set-up', (name) => {
  const [scenario, tally] = [withFog(shipped(name)), emptyTally()];
  for (const each of [scenario, withFreeSetup(scenario)]) playAtRandom(each, 1, 200, tally);
  expect(tally.games).toBe(2);
});

it('a game with a free set-up reopens exactly at every decision', () => {
  const tally = emptyTally();
  playAtRandom(withFreeSetup(shipped('first-wave')), 2, 1, tally);
  expect(tally.reopened).toBe(tally.orders + 1);
});
