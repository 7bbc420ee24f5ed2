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

it('tells a side of no marker that the referee changes out of its sight, nor of a die that it never saw', async () => {
  const start = foggy('german.assault', 'tank D2, panzer D9', { ground: WALL, markers: 'mines D9, block D10' }).after(
    'end',
  );
  const it = await new Evening(refereedTable(start)).settle();
  await it.override({ type: 'remove-marker', marker: 'block', hex: 'D10' });
  await it.override({ type: 'add-marker', marker: 'wreck', hex: 'E10' });
  await it.give('referee', 'roll 6');
  expect(await it.override({ type: 'change-roll', value: 5 })).toBeNull();
  const overridesTo = (chair: string) => it.of(chair).events.filter(({ type }) => type === 'overridden').length;
  expect(['referee', 'german-1', 'allied-1', 'audience'].map(overridesTo)).toEqual([3, 1, 0, 0]);
});
