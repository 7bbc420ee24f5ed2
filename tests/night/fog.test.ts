import { expect, it } from 'vitest';
import { order } from '../support/battle.ts';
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
