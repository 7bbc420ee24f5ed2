import { describe, expect, it } from 'vitest';
import { placing } from '../../src/game/choices.ts';
import { newGame, type Order, parseScenario, play, view } from '../../src/index.ts';
import { allowanceOf, withFreeSetup } from '../../src/scenario/free-setup.ts';
import { type Battle, coast } from '../support/battle.ts';
import { complaintOf } from '../support/complaint.ts';
import { ADAPTABLE, shipped } from '../support/shipped.ts';
import { documentOf, type Sketch } from '../support/sketch.ts';

const free = (units: string, sketch: Sketch = {}, at?: string): Battle =>
  coast(at, units, { ...sketch, options: { freeSetup: true, ...(sketch.options as object) } });
const stock = (kind: string, count: number, row = 'G'): string =>
  Array.from({ length: count }, (_, index) => `${kind} ${row}${index + 1}`).join();

describe('3.7 free set-up', () => {
  const start = free('tank turn 1, rifle turn 2, pak D4, opel E4, mg in opel', {
    markers: 'fort D4 12, mines C4, wreck C9',
  });

  it('starts with the works in hand, the Germans off the map and the wrecks where they lie', () => {
    expect([start.time, start.asks]).toEqual(['0 german.works', 'german orders']);
    expect(start.view.worksInHand).toEqual([{ kind: 'fort', defence: 12 }, { kind: 'mines' }]);
    expect(start.view.markers).toEqual([{ kind: 'wreck', hex: 'C9' }]);
    expect(start.where('pak mg')).toBe('waiting, waiting in opel');
  });

  it('goes from the works to the plan to the units, and then binds the boats', () => {
    const planning = start.after('place fort E6 12; place mines C5; end');
    expect([planning.time, planning.asks, planning.ruleAgainst('end')]).toEqual([
      '0 allied.planning',
      'allied orders',
      '3.7',
    ]);
    const deploying = planning.after('assign rifle 1 A3; assign tank 2 A7; end');
    expect([deploying.time, deploying.after('deploy pak E6').ruleAgainst('end')]).toEqual(['0 german.setup', '3.7']);
    const staged = deploying.after('deploy pak E6; deploy opel H5; end');
    expect(staged.where('rifle tank pak mg')).toBe('A3 afloat, waiting, E6, H5 in opel');
    expect([staged.ruleAgainst('stage rifle A4'), staged.ruleAgainst('assign tank 2 A1')]).toEqual(['3.7', '3.7']);
    const next = staged.after('until allied.landing; land rifle B3; roll 1; pass; until allied.staging');
    expect(next.where('tank')).toBe('A7 afloat');
  });

  it('lets a side change its mind until it ends', () => {
    const lifted = start.after('place mines C5; lift mines C5; place mines C6');
    expect([lifted.markersIn('C5'), lifted.markersIn('C6')]).toEqual([[], ['mines']]);
    const deploying = lifted.after('end; assign tank 1 A1; assign rifle 2 A1; end');
    expect(deploying.after('deploy opel D4; withdraw opel').where('opel mg')).toBe('waiting, waiting in opel');
    expect([deploying.view.worksInHand, deploying.ruleAgainst('place fort E6 12')]).toEqual([[], '3.7']);
  });

  it('skips a step that has nothing in it', () => {
    expect(free('tank turn 1').time).toBe('0 allied.planning');
    expect(free('pak D4').time).toBe('0 german.setup');
  });

  it("goes on to a scenario's own start, and keeps the Germans away from British already ashore", () => {
    const late = free('tank D2, pak D8', {}, 'allied.movement');
    expect(late.ruleAgainst('deploy pak D3')).toBe('3.8');
    expect(late.after('deploy pak D4; end').time).toBe('1 allied.movement');
  });

  it('leaves the historical set-up alone', () => {
    const historical = coast(undefined, 'pak D4', { setup: { german: ['D4'] } });
    expect([historical.ruleAgainst('withdraw pak'), historical.ruleAgainst('place mines C4')]).toEqual(['3.1', '3.7']);
  });

  const AFTER_SET_UP: Record<string, string> = {
    bocage: 'german.fire',
    'night-patrol': 'allied.patrol',
    'hedgerow-company': 'bag.draw',
  };

  it.each(ADAPTABLE)('allows the historical set-up of %s', (name) => {
    const scenario = withFreeSetup(shipped(name));
    const { works, garrison } = allowanceOf(scenario);
    const turnOf = (unit: string): number => scenario.counters.find(({ id }) => id === unit)?.turn ?? 0;
    const steps: Order[][] = [
      works.map((work) => placing(work, work.hex)),
      scenario.landingPlan.map(({ unit, sea }): Order => ({ type: 'assign', unit, turn: turnOf(unit), hex: sea })),
      garrison.map(({ id, hex }): Order => ({ type: 'deploy', unit: id, hex: hex ?? '' })),
    ];
    const orders = steps.flatMap((step): Order[] => (step.length > 0 ? [...step, { type: 'end' }] : []));
    const game = orders.reduce(play, newGame(scenario));
    expect(game.position.state.markers).toEqual(scenario.markers);
    expect(view(game, 'referee').phase).toBe(AFTER_SET_UP[name] ?? 'allied.staging');
  });
});

describe('3.8 where works and units may go', () => {
  const markers = `fort H5 12, ${stock('block', 8)}, ${stock('trench', 4, 'F')}, ${stock('mines', 4, 'E')}`;
  const start = free('tank turn 1, avre turn 1, pak D4', { markers, ground: 'beach C1' });

  it.each([
    ['place fort D4 20', '3.7'],
    ['place fort D4', '3.7'],
    ['place mines D4 12', '3.7'],
    ['lift mines D4', '3.7'],
    ['place block A4', '3.8'],
    ['place trench B4', '3.8'],
    ['place fort B4 12', '3.8'],
    ['place fort C1 12', '3.8'],
    ['place mines H1', '3.8'],
    ['place trench C1', null],
    ['place mines B4', null],
  ])('%s: %s', (order, rule) => expect(start.ruleAgainst(order)).toBe(rule));

  it('allows one work to a hex, and no more works than the scenario has', () => {
    const fortified = start.after('place fort D4 12');
    expect([fortified.ruleAgainst('place mines D4'), fortified.ruleAgainst('place fort D5 12')]).toEqual([
      '3.8',
      '3.7',
    ]);
  });

  it('leaves three quarters of the shoreline open, and five hexes of it in a row', () => {
    expect(start.after('place block B1; place block B2; place mines B3').ruleAgainst('place block B4')).toBe('3.8');
    const spaced = start.after('place block B5');
    expect([spaced.ruleAgainst('place block B10'), spaced.ruleAgainst('place block B11')]).toEqual(['3.8', null]);
  });

  describe('with one way inland', () => {
    const marsh = [...'CDEF'].flatMap((row) => [1, 2, 3, 4, 6, 7, 8, 9, 10, 11, 12].map((column) => row + column));
    const sketch = { markers, ground: `marsh ${marsh.join(' ')}`, objectives: [{ hex: 'G5', points: 1 }] };

    it('shuts it with nothing that the boats cannot open', () => {
      const rules = (boats: string): (string | null)[] =>
        ['block', 'trench', 'mines'].map((kind) => free(boats, sketch).ruleAgainst(`place ${kind} D5`));
      expect(rules('tank turn 1')).toEqual(['3.8', '3.8', null]);
      expect(rules('tank turn 1, sapper turn 2')).toEqual([null, '3.8', null]);
      expect(rules('bridger turn 1')).toEqual(['3.8', null, null]);
      expect(rules('rifle turn 1')).toEqual([null, null, null]);
    });

    it('puts at most three obstacles in it', () => {
      const deep = free('avre turn 1', sketch).after('place block C5; place mines D5; place block E5');
      expect([deep.ruleAgainst('place mines F5'), deep.ruleAgainst('place mines G7')]).toEqual(['3.8', null]);
    });
  });

  it("keeps to a scenario's zones, which always take in the historical set-up", () => {
    const zoned = free('pak D4', { markers: 'mines C4', zones: { obstacles: ['C5'], garrison: ['E5'] } });
    expect(['C4', 'C5', 'C6'].map((hex) => zoned.ruleAgainst(`place mines ${hex}`))).toEqual([null, null, '3.8']);
    expect(['D4', 'E5', 'E6'].map((hex) => zoned.after('end').ruleAgainst(`deploy pak ${hex}`))).toEqual([
      null,
      null,
      '3.8',
    ]);
    expect(complaintOf(() => parseScenario(documentOf({ coast: true, zones: { garrison: ['A1'] } })))).toContain(
      'zones.garrison: A1 is sea',
    );
  });

  it('goes on without a unit that has no hex open to it', () => {
    const walled = free('panzer D4', { markers: 'block C4', zones: { garrison: [] } }).after('place block D4; end');
    expect(walled.after('end').time).toBe('1 german.fire');
  });
});

describe('3.9 the waves', () => {
  const start = free(
    'tank1 turn 1 of left, tank2 turn 1 of left, rifle turn 2 of left, lorry turn 3, gun in lorry, dd A2',
    {
      options: { stacking: 1 },
      sectors: [{ id: 'west', name: 'West', hexes: ['A1', 'A2', 'A3', 'A4'] }],
      formations: [{ id: 'left', name: 'Left', sector: 'west' }],
    },
  ).after('assign tank1 2 A1; assign rifle 1 A1');

  it.each([
    ['assign tank2 1 A3', null],
    ['assign tank1 2 A2', null],
    ['assign lorry 3 A1', null],
    ['assign tank2 2 A3', '3.9'],
    ['assign tank2 3 A3', '3.9'],
    ['assign tank2 1 A1', '2.2'],
    ['assign tank2 1 A2', '2.2'],
    ['assign tank2 1 A5', '3.7'],
    ['assign tank2 1 B3', '8.1'],
    ['assign gun 3 A5', '3.7'],
    ['assign dd 1 A3', '3.7'],
    ['assign rifle99 1 A3', '3.7'],
    ['withdraw tank2', '3.7'],
  ])('%s: %s', (order, rule) => expect(start.ruleAgainst(order)).toBe(rule));

  it('frees the place of a boat that is withdrawn', () => {
    expect(start.after('withdraw tank1').ruleAgainst('assign tank2 2 A1')).toBeNull();
  });
});
