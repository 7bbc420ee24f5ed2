import { expect, test } from 'vitest';
import { decision } from '../../src/index.ts';
import { DIE_FACES } from '../../src/rules/dice.ts';
import { placedOf, unitOf } from '../../src/rules/lookup.ts';
import type { Side } from '../../src/scenario/vocabulary.ts';
import { safestAim } from '../../src/ui/orders/chores.ts';
import { meaningOf } from '../../src/ui/orders/clicks.ts';
import { picking } from '../../src/ui/orders/draft.ts';
import { attackOf, boatsStruck, exposureOf, fatesOf, landingForecast } from '../../src/ui/orders/forecasts.ts';
import { offersFor } from '../../src/ui/orders/offers.ts';
import { type Battle, battle, coast } from '../support/battle.ts';

function click({ game }: Battle, picked: string, hex: string) {
  const { position } = game;
  const draft = picking(position, picked.split(' '));
  const ask = { position, side: decision(game)?.seat as Side, kind: 'orders', token: 0, answered: 0 } as const;
  return meaningOf(ask, draft, offersFor(position, draft), hex, false);
}

test.each([
  ['too far', battle('allied.movement', 'rifle D1'), 'rifle', 'D9', '4.6'],
  ['marsh', battle('allied.movement', 'tank D1', { ground: 'marsh D4' }), 'tank', 'D4', '4.1'],
  ['a cliff', battle('allied.movement', 'tank D1', { ground: 'level2 D2' }), 'tank', 'D2', '4.2'],
  ['a gun', battle('allied.movement', 'gun D1'), 'gun', 'D2', '2.1'],
  ['a concealed target', battle('allied.fire', 'tank D1, pak D4', { ground: 'woods D4' }), 'tank', 'D4', '5.4'],
  ['a full sea hex', coast(undefined, 'rifle1 A4, rifle2 A4, rifle3 A4, dd turn 1'), 'dd', 'A4', '2.2'],
])('a click that cannot be obeyed names its rule: %s', (_, scene, unit, hex, rule) => {
  expect(click(scene, unit, hex)).toMatchObject({ refusal: { rule } });
});

test('a click on a friend within reach asks whether to move there or to pick it', () => {
  const meaning = click(battle('allied.movement', 'tank D1, rifle D2'), 'tank', 'D2');
  expect('choices' in meaning && meaning.choices.map(({ label }) => label)).toEqual([
    'Move to D2, costing 1',
    'Pick rifle rifle',
  ]);
});

test("a landing's forecast is what the dice then do", () => {
  const scene = coast('allied.landing', 'dd A11', { markers: 'block B10' });
  const { position } = scene.game;
  const fates = DIE_FACES.flatMap((swim) =>
    DIE_FACES.map((drift) => scene.after(`land dd B11; roll ${swim}${swim < 6 ? `; roll ${drift}` : ''}`).where('dd')),
  );
  const share = (fate: string) => fates.filter((it) => it === fate).length / fates.length;
  const { loss, arrivals } = landingForecast(position, unitOf(position, 'dd'), 'B11');
  expect(loss).toBeCloseTo(share('eliminated'));
  expect(arrivals.map(({ hex }) => hex)).toEqual(['B10', 'B11', 'B12']);
  for (const { hex, chance } of arrivals.slice(1)) expect(chance).toBeCloseTo(share(hex));
});

test('the safest aim keeps clear of a block', () => {
  const { position } = coast('allied.landing', 'rifle A4', { markers: 'block B6' }).game;
  expect(safestAim(position, unitOf(position, 'rifle'), 'A4')).toBe('B3');
});

test("a path's exposure is where the enemy is then offered a shot", () => {
  const scene = battle('allied.movement', 'tank D1, pak G5', { ground: 'woods D5' });
  const path = ['D2', 'D3', 'D4', 'D5', 'D6', 'D7'];
  const offeredIn: string[] = [];
  for (let now = scene.after(`move tank ${path.join(' ')}`); now.asks !== 'allied orders'; now = now.after('pass')) {
    offeredIn.push(now.where('tank'));
  }
  expect(offeredIn).toEqual(['D3', 'D4', 'D7']);
  expect(exposureOf(scene.game.position, { type: 'move', unit: 'tank', path }).map(({ hex }) => hex)).toEqual(
    offeredIn,
  );
});

test('a shot at the boats is forecast for each boat that it may find', () => {
  const { position } = coast('german.fire', 'rifle A4, dd A6, pak C4').game;
  const declared = attackOf(position, { type: 'fire', units: ['pak'], targets: ['rifle'] });
  const struck = declared ? boatsStruck(position, declared) : [];
  expect(
    struck.map(({ boat, chance, attack }) => [
      boat,
      chance * 6,
      attack.column,
      fatesOf(position, attack).eliminated * 6,
    ]),
  ).toEqual([
    [placedOf(position, 'rifle'), 4, '3-1', 3],
    [placedOf(position, 'dd'), 2, '4-1', 4],
  ]);
});
