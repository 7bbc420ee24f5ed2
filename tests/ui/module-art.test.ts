import { describe, expect, it } from 'vitest';
import { known } from '../../src/game/knowledge.ts';
import { hexesBeside } from '../../src/hex/hexside.ts';
import { newGame } from '../../src/index.ts';
import { centreOf, endsOf, HEX_RADIUS } from '../../src/ui/board/geometry.ts';
import { lookOf } from '../../src/ui/board/looks.ts';
import { chipsOn, hexesLit, homeHexes, lookoutsIn, patrolMarksOf } from '../../src/ui/board/modules/patrols.ts';
import { tryRows } from '../../src/ui/print/chart-tables.ts';
import { chitGroupsOf } from '../../src/ui/print/chits.ts';
import { alteredBetween, boundariesOf } from '../../src/ui/terrain/land/boundaries.ts';
import { distance, mix } from '../../src/ui/terrain/land/curves.ts';
import { type Battle, battle } from '../support/battle.ts';
import { shipped } from '../support/shipped.ts';

const looksIn = ({ game: { position } }: Battle, id: string) =>
  position.state.units.filter((unit) => unit.id === id).map((unit) => lookOf(position, unit))[0];

describe('hedges and wire', () => {
  it('lie between the two corners that their hexes share', () => {
    const { board } = shipped('bocage');
    expect(board.hedges.size).toBeGreaterThan(50);
    for (const hexside of board.hedges) {
      const ends = endsOf(board, hexside);
      expect(distance(...ends)).toBeCloseTo(HEX_RADIUS);
      for (const hex of hexesBeside(hexside)) {
        for (const end of ends) expect(distance(end, centreOf(board.hex(hex)))).toBeCloseTo(HEX_RADIUS);
      }
    }
  });

  it('are altered only where a tank has been, and not by nightfall', () => {
    const start = battle('allied.movement', 'tank D4', {
      hedges: 'D4-D5 F8-F9',
      wire: 'B2-B3',
      modules: { bocage: {} },
    });
    const before = start.game.position.scenario.board;
    const after = start.after('move tank D5').game.position.scenario.board;
    expect(boundariesOf(after).map(({ barrier, isDown }) => `${barrier} ${isDown}`)).toEqual([
      'hedges true',
      'hedges false',
      'wire false',
    ]);
    const areas = alteredBetween(boundariesOf(before), boundariesOf(after));
    expect(areas).not.toEqual([]);
    for (const { x, y, width, height } of areas) {
      expect(distance({ x: x + width / 2, y: y + height / 2 }, mix(...endsOf(after, 'D4-D5'), 0.5))).toBeCloseTo(0);
    }
    expect(alteredBetween(boundariesOf(before), boundariesOf(before.under({ sightLimit: 3 })))).toEqual([]);
  });
});

describe('counters', () => {
  it('show an engineer’s charges, but under fog of war only to its own side', () => {
    const sketch = { hedges: 'D4-D5', modules: { bocage: {}, fog: {} } };
    const { position } = battle('allied.movement', 'sapper D4, grenadier D3', sketch).after('lay sapper D5').game;
    const charges = (['allied', 'german'] as const).map((side) => {
      const seen = known(position, side);
      return seen.state.units.filter(({ id }) => id === 'sapper').map((unit) => lookOf(seen, unit).charges);
    });
    expect(charges).toEqual([[1], [0]]);
  });

  it('show who has the token and who has acted', () => {
    const moved = battle(undefined, 'tank D4, panzer H12', { modules: { bag: {} } }).after('draw allied; move tank D5');
    expect(looksIn(moved, 'tank')?.badges).toEqual(['moved', 'active']);
    expect(looksIn(moved.after('end'), 'tank')?.badges).toEqual(['acted']);
  });
});

describe('the night', () => {
  const scenario = shipped('night-patrol');
  const { state } = newGame(scenario).position;

  it('gives a shared chip both patrols’ letters, and numbers patrols whose initials clash', () => {
    const chips = ['blue F3', 'red F3', 'blue G7'].map((it) => ({ patrol: it.slice(0, -3), hex: it.slice(-2) }));
    const position = { scenario, state: { ...state, recon: state.recon && { ...state.recon, chips } } };
    expect(chipsOn(position).map(({ hex, marks }) => `${hex} ${marks.map(({ letter }) => letter)}`)).toEqual([
      'F3 R,B',
      'G7 B',
    ]);
    const counters = scenario.counters.map((it) => ({ ...it, name: 'Patrol', formation: null }));
    const marks = [...patrolMarksOf({ ...scenario, counters }).values()];
    expect(marks.map(({ letter }) => letter)).toEqual(['1', '2']);
    expect(new Set(marks.map(({ colour }) => colour)).size).toBe(2);
  });

  it('lights what a patrol sees, and shows the Germans neither that nor its way home', () => {
    const sketch = { modules: { fog: {}, recon: { sight: 1 } } };
    const { position } = battle(undefined, 'patrol turn 1 via D1, grenadier H12', sketch).after(
      'move patrol D1; roll 1 1',
    ).game;
    const [british, german] = [known(position, 'allied'), known(position, 'german')];
    expect(hexesLit(british.scenario, lookoutsIn(british))).toEqual(['C1', 'C2', 'D1', 'D2', 'E1', 'E2']);
    expect([homeHexes(british), homeHexes(german), lookoutsIn(german)]).toEqual([['D1'], [], ['H12']]);
  });

  it('has its dice on the paper chart', () => {
    expect(tryRows(scenario).map((row) => row.slice(1).join(' '))).toEqual([
      'Spot Register',
      '6 6',
      '6 5–6',
      '6 4–6',
      '6 3–6',
      '4–6 3–6',
    ]);
  });
});

it('a paper bag has a token for each unit and battery, and one timer', () => {
  const batteries = [{ id: 'guns', name: 'Guns', side: 'german', kind: 'mortars', attack: 12, rounds: 1 }];
  const sketch = { reserves: false, options: { navalPoints: 0 }, modules: { bag: { batteries } } };
  const { scenario } = battle(undefined, 'tank D4, panzer H12', sketch).game.position;
  const chits = chitGroupsOf(scenario, []).flatMap((group) => group.chits);
  expect(chits.flatMap((chit) => (chit.is === 'token' ? chit.token : []))).toEqual([
    'allied',
    'german',
    'german',
    'timer',
  ]);
});
