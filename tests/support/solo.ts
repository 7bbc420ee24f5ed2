import { override } from '../../src/game/referee/override.ts';
import { openGame, saveGame } from '../../src/index.ts';
import type { Override } from '../../src/rules/overrides.ts';
import { Battle, order } from './battle.ts';
import { mission } from './modules.ts';
import type { Sketch } from './sketch.ts';

const WOOD = {
  id: 'wood',
  name: 'The wood',
  rows: [
    { roll: '1-3', result: 'nothing' },
    { roll: '4-8', result: 'nest' },
    { roll: 9, result: 'shells' },
    { roll: 10, result: 'nothing' },
  ],
};

/** A mission with a marker in D6, read on a d10: 4 to 8 bring a machine gun, and 9 shells. */
export function patrol(at: string, units: string, contacts: object = {}, sketch: Sketch = {}): Battle {
  const rules = {
    markers: [{ grade: 'A', table: 'wood', hexes: ['D6'] }],
    tables: [WOOD],
    packages: [
      { id: 'nest', name: 'Nest', units: ['mg'], at: ['H12'] },
      { id: 'shells', name: 'Shells', shells: 40 },
    ],
    mix: { mg: 2 },
    support: [{ id: 'guns', name: 'Guns', arm: 'artillery', attack: 16, missions: 1, needs: 4 }],
    ...contacts,
  };
  return mission(at, units, rules, sketch);
}

/** Its save must open wherever it stops. */
export function ruled({ game }: Battle, ...given: Override[]): Battle {
  return new Battle(openGame(saveGame(given.reduce((sofar, it) => override(sofar, it), game))));
}

export function allowing(fight: Battle, text: string): Battle {
  return ruled(fight, { type: 'allow', order: order(text) });
}
