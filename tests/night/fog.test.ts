import { expect, it } from 'vitest';
import { battle, order } from '../support/battle.ts';
import { foggy, WALL } from '../support/fog.ts';
import { Evening, refereedTable } from '../support/night.ts';

it('under fog of war, nothing sent to a chair holds the hex of a hidden enemy or of its mines', async () => {
  const start = foggy('german.movement', 'tank D2, panzer D9', { ground: WALL, markers: 'mines B11' });
  const evening = new Evening(refereedTable(start));
  expect(await evening.send('german-1', { type: 'order', order: order('move panzer D10') })).toBeNull();
  expect(JSON.stringify(evening.heard['german-1'])).toMatch(/B11.*D10/);
  expect(JSON.stringify(evening.heard['allied-1'])).not.toMatch(/"(D9|D10|B11)"/);
  expect(JSON.stringify(evening.heard['german-1'])).not.toContain('"D2"');
});

it('lifts for every chair when the game ends, and falls again at a rewind', async () => {
  const it = new Evening(
    refereedTable(battle('allied.movement', 'rifle A1, pak H9', { modules: { fog: {} }, ground: 'woods H9' })),
  );
  const hexOf = () =>
    ['allied-1', 'audience'].map((chair) => it.of(chair).state.units.find(({ id }) => id === 'pak')?.hex);
  await it.override({ type: 'adjudicate' });
  expect(hexOf()).toEqual(['H9', 'H9']);
  await it.override({ type: 'rewind', length: 1 });
  expect(hexOf()).toEqual([null, null]);
});
