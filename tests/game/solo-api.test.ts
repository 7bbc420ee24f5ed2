import { expect, it } from 'vitest';
import { decision, InputError, newGame, play, quickBattle, type Recipe, view } from '../../src/index.ts';
import { patrol } from '../support/solo.ts';

const RECIPE: Recipe = { size: 'skirmish', mat: 'snow', game: 'flag', seed: 7 };

it('a quick battle is made, begun and viewed through the API', () => {
  const start = newGame(quickBattle(RECIPE));
  expect(decision(start)).toEqual({ seat: 'dice', kind: 'roll', sides: 6, purpose: 'initiative' });
  const game = play(play(start, { type: 'roll', value: 2 }), { type: 'roll', value: 5 });
  const { quick, phase } = view(game, 'allied');
  expect([phase, quick]).toMatchObject([
    'german.orders',
    { game: 'flag', first: 'german', ordersLeft: 3, dumps: null, flags: { allied: { bearer: null } } },
  ]);
  if (quick) quick.tally.allied = 4;
  expect(view(game, 'allied').quick?.tally.allied).toBe(0);
});

it.each([
  [{ ...RECIPE, size: 'huge' }, 'size'],
  [{ ...RECIPE, seed: -1 }, 'seed'],
  [{ ...RECIPE, game: undefined }, 'game'],
])('the recipe %j is refused by its field', (recipe, path) => {
  const making = () => quickBattle(recipe as Recipe);
  expect(making).toThrow(InputError);
  expect(making).toThrow(expect.objectContaining({ issues: [expect.objectContaining({ path })] }));
});

it("a mission's view has its markers, support and ammunition", () => {
  const called = patrol('allied.fire', 'vickers D2', { ammunition: { vickers: 2 } }).after('barrage guns D4; roll 4');
  expect(called.view.mission).toMatchObject({
    contacts: [{ hex: 'D6', grade: 'A' }],
    support: [{ id: 'guns', missions: 0 }],
    callsLeft: 1,
    ammunition: [{ unit: 'vickers', shots: 2 }],
    light: 'day',
  });
});
