import type { Battle } from './battle.ts';
import { mission } from './modules.ts';
import type { Sketch } from './sketch.ts';

const GUNS = { arm: 'artillery', missions: 2, needs: 4 };

const SORTIE = {
  markers: [{ grade: 'A', table: 'ridge', hexes: ['E6'] }],
  mix: { mg: 1 },
  packages: [{ id: 'nest', name: 'MG nest', units: ['mg'], foxholes: true, at: ['H12'] }],
  tables: [{ id: 'ridge', name: 'The ridge', die: 10, rows: [{ roll: '1-10', result: 'nest' }] }],
  support: [
    { id: 'howitzers', name: 'Howitzers', attack: 16, handOff: 'cannon', ...GUNS },
    { id: 'cannon', name: 'Cannon company', attack: 8, handOff: 'howitzers', ...GUNS },
    { id: 'flares', name: 'Flares', arm: 'company', shell: 'flare', missions: 1 },
    { id: 'smoke', name: 'Smoke grenades', arm: 'company', shell: 'smoke', missions: 1, reach: 1 },
  ],
  bangalores: 2,
};

/** A small mission with a marker in E6, four agencies and two Bangalores. */
export function sortie(at: string, units: string, contacts: object = {}, sketch: Sketch = {}): Battle {
  return mission(at, units, { ...SORTIE, ...contacts }, { modules: { bocage: {} }, ...sketch });
}
