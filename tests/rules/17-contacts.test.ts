import { describe, expect, it } from 'vitest';
import { logOf } from '../../src/words/log.ts';
import type { Battle } from '../support/battle.ts';
import { eventsFor } from '../support/fog.ts';
import { facesThat, mission, sees, table } from '../support/modules.ts';

const contactsIn = ({ game }: Battle) => game.position.state.contacts;
const newcomersIn = ({ view }: Battle) =>
  view.units.flatMap(({ id, hex }) => (id.includes('-') && hex ? `${id} ${hex}` : [])).join(', ');

const PACKAGES = [
  { id: 'nest', name: 'MG nest', units: ['mg'], foxholes: true },
  { id: 'bunker', name: 'Bunker', units: ['mg'], fort: 8, at: ['G2'] },
  { id: 'pair', name: 'Pair', units: ['mg', 'mg'], at: ['G2'] },
  { id: 'shells', name: 'Shells', shells: 8 },
  { id: 'mines', name: 'Mines', mines: true },
  { id: 'armour', name: 'Armour', units: ['panzer'], foxholes: true, at: ['H6'] },
];
const FIELD = { packages: PACKAGES, mix: { mg: 1, panzer: 1 } };

/** A unit in B6 is a step from the marker in D6. */
const approach = (results: string, contacts = {}, sketch = {}, units = 'rifle B6') =>
  mission(
    'allied.movement',
    units,
    {
      ...FIELD,
      markers: [{ grade: 'A', table: 'woods', hexes: ['D6'] }],
      tables: [table('woods', results), table('way', 'left front right'), table('worse', 'shells mines')],
      ...contacts,
    },
    sketch,
  );
const met = (...args: Parameters<typeof approach>) => approach(...args).after('move rifle C6');

describe('17.1 missions and tables', () => {
  it('a table has a die of its own, and each face gives its row', () => {
    const rolled = met('nothing bunker shells mines nothing nothing nothing armour');
    const results = [1, 2, 3, 4, 8].map((face) => rolled.after(`roll ${face}`));
    expect(results.map(newcomersIn)).toEqual(['', 'mg-1 G2', '', '', 'panzer-1 H6']);
    expect(results.slice(2, 4).map(({ asks }) => asks)).toEqual(['8 v 4 at 2-1', 'mines at 2-1']);
    expect(rolled.ruleAgainst('roll 9')).toBe('3.4');
  });

  it('a row may hand on to another table, and the log names each table and roll', () => {
    const { game } = met('nothing worse').after('roll 2 2');
    const log = logOf(eventsFor(game, 'allied'), game.position.scenario).map(({ text }) => text);
    expect(log.join(' ')).toMatch(/woods\b.*\b2 on a d2: worse.* worse\b.*\b2 on a d2: Mines/);
  });

  it('a face with no row is refused', () => {
    const gappy = { id: 'woods', name: 'Woods', die: 6, rows: [{ roll: '1-4', result: 'nothing' }] };
    expect(() => approach('', { tables: [gappy] })).toThrow(/5/);
  });

  it('the Germans are never wiped out', () => {
    const fight = mission('allied.fire', 'vickers C3, mg D3', {}, { reserves: false });
    expect(fight.after('fire vickers at mg; roll 1').view.result).toBeNull();
  });
});

describe('17.2 contact markers', () => {
  it('end a move next to them, once, and leave it its points', () => {
    const halted = approach('nothing').after('move rifle C6 D6; roll 1');
    expect([halted.where('rifle'), contactsIn(halted)?.markers]).toEqual(['C6', []]);
    expect(halted.after('move rifle D6').asks).toBe('allied orders');
  });

  it('are not met from two hexes away', () => {
    expect(contactsIn(approach('nothing').after('move rifle B5'))?.markers).toHaveLength(1);
  });

  it('let whoever appears take opportunity fire', () => {
    expect(met('nest').after('roll 1').asks).toBe('german opportunity-fire');
  });
});

describe('17.3 force packages', () => {
  it('bring a fort or foxholes, except for a vehicle', () => {
    expect(met('bunker').after('roll 1').markersIn('G2')).toEqual(['fort']);
    const dug = ['nest', 'armour'].map((it) => contactsIn(met(it).after('roll 1'))?.foxholes.length);
    expect(dug).toEqual([1, 0]);
  });

  it('keep within the counter mix, and fill their own hexes first', () => {
    expect(newcomersIn(met('pair').after('roll 1'))).toBe('mg-1 G2');
    expect(newcomersIn(met('pair', { mix: { mg: 2, panzer: 0 } }).after('roll 1'))).toBe('mg-1 G2, mg-2 G2');
    expect(newcomersIn(met('bunker', {}, {}, 'rifle B6, mg H12').after('roll 1'))).toBe('');
  });

  it('take back a German counter that has left the map', () => {
    const freed = approach('bunker', {}, {}, 'rifle B6, tank A1, mg A2').after('overrun tank at A2; roll 1');
    expect(newcomersIn(freed.after('move rifle C6; roll 1'))).toBe('mg-2 G2');
  });

  it('bring shells or mines, but not both', () => {
    const packages = [...PACKAGES, { id: 'trap', name: 'Trap', mines: true, shells: 8 }];
    expect(() => approach('trap', { packages })).toThrow(/shells or mines/);
  });

  it('lay mines that spare an engineer', () => {
    const found = approach('mines', {}, {}, 'sapper B6').after('move sapper C6; roll 1');
    expect([found.asks, found.markersIn('C6')]).toEqual(['allied orders', ['mines']]);
  });
});

describe('17.4 direction', () => {
  const placed = (face: number, contacts = {}, sketch = {}) =>
    newcomersIn(met('nest', { direction: 'way', ...contacts }, sketch).after(`roll 1 ${face}`));

  it('is left, ahead or right as the Allies face, at the range of the package', () => {
    expect([1, 2, 3].map((face) => placed(face))).toEqual(['mg-1 F8', 'mg-1 G6', 'mg-1 F3']);
  });

  it('prefers cover, and keeps to the zone', () => {
    expect(placed(2, {}, { ground: 'woods E6' })).toBe('mg-1 E6');
    expect(placed(2, { zone: ['H1', 'D6'] })).toBe('mg-1 H1');
  });
});

it('17.5 the timetable brings its contacts as the German fire phase opens, wherever the Allies are', () => {
  const timetable = [{ turns: [2], grade: 'B', table: 'wave', hexes: ['F1', 'F9'] }];
  const start = mission('allied.assault', 'rifle A12', {
    ...FIELD,
    timetable,
    tables: [table('wave', 'bunker armour')],
  });
  const due = start.after('end; roll 2 1');
  expect([due.time, due.asks, newcomersIn(due)]).toEqual(['2 german.fire', 'german orders', 'panzer-1 H6, mg-1 G2']);
  expect(due.after('until allied.assault; end').asks).toBe('german orders');
});

const SUPPORT = [
  { id: 'guns', name: 'Guns', arm: 'artillery', attack: 16, missions: 1, needs: 4, handOff: 'cannon' },
  { id: 'cannon', name: 'Cannon', arm: 'artillery', attack: 12, missions: 2, needs: 5 },
  { id: 'battalion', name: 'Battalion', arm: 'artillery', attack: 16, splash: true, missions: 1 },
  { id: 'smoke', name: 'Smoke', arm: 'mortars', shell: 'smoke', missions: 2 },
  { id: 'flares', name: 'Flares', arm: 'mortars', shell: 'flare', missions: 2 },
  { id: 'grenades', name: 'Grenades', arm: 'company', shell: 'smoke', missions: 2, reach: 1 },
];
const supported = (units = 'rifle B3, mg E3', contacts = {}, sketch = {}) =>
  mission('allied.fire', units, { support: SUPPORT, ...contacts }, sketch);

describe('17.6 headquarters events', () => {
  /** In turn 2, as the side's fire phase opens. */
  const happening = (
    event: string,
    side: string,
    units = 'rifle B3, mg E3',
    contacts = {},
    sketch = {},
    script = '',
  ) => {
    const headquarters = [{ side, from: 2, to: 2, table: 'events' }];
    const start = supported(units, { headquarters, tables: [table('events', event)], ...contacts }, sketch);
    return start.after(`${script}until ${side}.fire; roll 1`);
  };

  it('are rolled only in their band of turns', () => {
    expect(happening('nothing', 'allied').after('until allied.fire').asks).toBe('allied orders');
  });

  it.each([
    ['comm-trouble', ['17.6', '17.6', null]],
    ['no-artillery', ['17.6', null, null]],
    ['no-mortars', [null, '17.6', null]],
  ])('%s stops some calls for a turn', (event, rules) => {
    const refusals = (fight: Battle) =>
      ['guns E3', 'smoke E3', 'grenades B3'].map((it) => fight.ruleAgainst(`barrage ${it}`));
    const fight = happening(event, 'allied');
    expect([refusals(fight), refusals(fight.after('until allied.fire'))]).toEqual([rules, [null, null, null]]);
  });

  it('a situation report leaves one call, and leadership gives −1', () => {
    expect(happening('sitrep', 'allied').after('barrage flares E3').ruleAgainst('barrage guns E3')).toBe('17.8');
    expect(happening('leadership', 'allied', 'vickers B3, mg E3').after('fire vickers at mg').asks).toBe(
      '8 v 4 at 2-1 -1',
    );
  });

  it('change the weather, and light a flare over the foremost Allies', () => {
    expect(contactsIn(happening('rain', 'allied'))?.isRaining).toBe(true);
    const foggy = { visibility: [{ turn: 2, weather: 'fog' }] };
    expect(contactsIn(happening('clearing', 'allied', undefined, foggy))?.weather).toBe('clear');
    expect(contactsIn(happening('flare', 'german', 'rifle1 B3, rifle2 D9'))?.flares).toEqual(['D9']);
  });

  it('make up ammunition, or add a shell', () => {
    const roundsAfter = (event: string) =>
      happening(
        event,
        'allied',
        'vickers B3, mortar B4, mg E3',
        { ammunition: { vickers: 2, mortar: 2 } },
        {},
        'fire vickers at mg; roll 6;',
      )
        .game.position.state.units.slice(0, 2)
        .map(({ rounds }) => rounds);
    expect(['nothing', 'resupply', 'more-shells'].map(roundsAfter)).toEqual([
      [1, 2],
      [2, 2],
      [1, 3],
    ]);
  });

  it.each([
    ['nothing', 'C3, E9 dispersed, F1, G9'],
    ['rally', 'C3, E9, F1, G9'],
    ['fall-back', 'D3, F9 dispersed, F1, G9'],
    ['melt-away', 'returned, returned, returned, G9'],
    ['recall-tanks', 'C3, E9 dispersed, F1, returned'],
    ['breaking-point', 'C3, returned, F1, G9'],
    ['surrender', 'eliminated, E9 dispersed, F1, G9'],
  ])('%s leaves the Germans in %s', (event, places) => {
    const units = 'rifle B3, vickers B9, mg1 C3, mg2 E9, mg3 F1, panzer G9';
    const fight = happening(event, 'german', units, {}, { markers: 'fort F1 8' }, 'fire vickers at mg2; roll 3;');
    expect(fight.where('mg1 mg2 mg3 panzer')).toBe(places);
  });

  it('infiltration puts back the markers that nobody watches', () => {
    const contacts = {
      headquarters: [{ side: 'german', from: 2, to: 2, table: 'way' }],
      tables: [table('woods', 'nothing'), table('way', 'reinforce')],
    };
    const markersAfter = (onward: string) =>
      contactsIn(
        approach('', contacts, {}, 'tank B6').after(
          `move tank C6; roll 1; move tank ${onward}; until german.fire; roll 1`,
        ),
      )?.markers.length;
    expect(['B6', 'B6 A6'].map(markersAfter)).toEqual([0, 1]);
  });
});

it('17.7 a vehicle leaves the field at the end of a route that leads off it', () => {
  const drive = (exits: boolean) =>
    mission('german.movement', 'panzer C9', { routes: [{ hexes: ['C9', 'B9', 'A9'], exits }] }).after(
      'move panzer B9 A9',
    );
  expect([true, false].map((exits) => drive(exits).where('panzer'))).toEqual(['returned', 'A9']);
});

describe('17.8 fire support', () => {
  const missionsIn = (fight: Battle) =>
    contactsIn(fight)
      ?.support.slice(0, 2)
      .map(({ missions }) => missions);
  const called = supported().after('barrage guns E3');

  it('is answered on its die, and only then spends a mission', () => {
    expect(facesThat(called, ({ asks }) => asks === '16 v 4 at 4-1')).toBe('456');
    expect(['4', '3 4'].map((dice) => missionsIn(called.after(`roll ${dice}`)))).toEqual([
      [0, 2],
      [1, 2],
    ]);
    expect(called.after('roll 4 6; until allied.fire').ruleAgainst('barrage guns B4')).toBe('17.8');
  });

  it('is handed on to the cannon company, unless that has been called', () => {
    expect(facesThat(called.after('roll 3'), ({ asks }) => asks === '12 v 4 at 3-1')).toBe('56');
    expect(supported().after('barrage cannon E3; roll 1; barrage guns E3; roll 1').asks).toBe('allied orders');
  });

  it("takes two calls a turn, one to each agency, and none for the company's own", () => {
    const [once, twice] = [called.after('roll 1 1'), called.after('roll 1 1; barrage flares E3')];
    expect(once.ruleAgainst('barrage guns E3')).toBe('17.8');
    expect(['smoke E3', 'grenades C3', 'grenades D3'].map((it) => twice.ruleAgainst(`barrage ${it}`))).toEqual([
      '17.8',
      null,
      '17.8',
    ]);
  });

  it('needs an observer, except for a flare', () => {
    const blind = supported('rifle B3, mg F3', {}, { ground: 'woods D1 D2 D3 D4' });
    expect(['guns', 'smoke', 'flares'].map((it) => blind.ruleAgainst(`barrage ${it} F3`))).toEqual([
      '7.1',
      '7.1',
      null,
    ]);
  });

  it("a battalion's falls at half strength round its hex", () => {
    expect(supported().after('barrage battalion E4').asks).toBe('8 v 4 at 2-1');
  });
});

describe('17.9 ammunition', () => {
  const start = supported('vickers B3, mortar B4, mg E3', { ammunition: { vickers: 1, mortar: 0, mg: 1 } });

  it('is spent by direct and opportunity fire, and with none a unit neither fires nor plots', () => {
    expect(start.after('fire vickers at mg; roll 6; until allied.fire').ruleAgainst('fire vickers at mg')).toBe('17.9');
    expect(start.ruleAgainst('plot mortar E3')).toBe('17.9');
    const shot = start.after('end; move mortar C4; fire mg at mortar; roll 6');
    expect(shot.game.position.state.units.find(({ id }) => id === 'mg')?.rounds).toBe(0);
  });
});

/** The Allied fire phase of turn 2. */
const inSuch = (air: object) => supported('rifle B1', { visibility: [{ turn: 2, ...air }] }).after('until allied.fire');

it.each([
  [{ light: 'twilight' }, 4],
  [{ light: 'night' }, 2],
  [{ weather: 'mist' }, 5],
  [{ weather: 'fog' }, 2],
  [{ light: 'twilight', weather: 'mist' }, 4],
])('17.10 in %o, sight reaches %i hexes', (air, hexes) => {
  expect([hexes, hexes + 1].map((away) => sees(inSuch(air), 'B1', `B${1 + away}`))).toEqual([true, false]);
});

it('17.11 a flare shows seven hexes to the dark for a turn, but not through fog', () => {
  const lit = inSuch({ light: 'night' }).after('barrage flares B8');
  expect([sees(lit, 'B1', 'B9'), sees(lit, 'B1', 'B10'), sees(lit, 'B8', 'B1')]).toEqual([true, false, false]);
  expect(['german.assault', 'allied.fire'].map((it) => sees(lit.after(`until ${it}`), 'B1', 'B8'))).toEqual([
    true,
    false,
  ]);
  expect(sees(inSuch({ weather: 'fog' }).after('barrage flares B8'), 'B1', 'B8')).toBe(false);
});

it('17.12 smoke blocks sight into, out of and through its hex for two turns, except between neighbours', () => {
  const laid = supported('rifle B1').after('barrage smoke B4');
  const lines = ['B1 B4', 'B4 B1', 'B1 B7', 'B3 B4', 'B1 B3'].map((it) =>
    sees(laid, ...(it.split(' ') as [string, string])),
  );
  expect(lines).toEqual([false, false, false, true, true]);
  const later = laid.after('until allied.fire');
  expect([later, later.after('until allied.fire')].map((it) => sees(it, 'B1', 'B7'))).toEqual([false, true]);
});

it('17.13 foxholes add 1 to the die for foot, on top of the ground, but not for a vehicle or in a fort', () => {
  const shot = (target: string, sketch = {}) =>
    supported(`tank C3, ${target} D3`, { foxholes: ['D3'] }, sketch)
      .after(`fire tank at ${target}`)
      .asks.split(' ')[5];
  expect([shot('mg'), shot('mg', { ground: 'woods D3' }), shot('panzer')]).toEqual(['+1', '+2', undefined]);
  const fort = { markers: 'fort D3 4' };
  expect(shot('mg', fort)).toBe(supported('tank C3, mg D3', {}, fort).after('fire tank at mg').asks.split(' ')[5]);
});

const atTheWire = (contacts = {}, wire = 'C3-D3') =>
  mission(
    'allied.assault',
    'sapper C3, rifle C3, captain C3',
    { bangalores: 2, ...contacts },
    { wire, markers: 'mines D3', modules: { bocage: {} } },
  );

describe('17.14 Bangalore torpedoes', () => {
  const isOpen = ({ view }: Battle) => view.wire.length === 0;

  it('are for engineers and commanders, beside wire, while they last', () => {
    const orders = ['sapper D3', 'captain D3', 'rifle D3', 'sapper C4'].map((it) =>
      atTheWire().ruleAgainst(`breach ${it}`),
    );
    expect(orders).toEqual([null, null, '17.14', '17.14']);
    const spent = atTheWire({ bangalores: 1 }).after('breach sapper D3; roll 1');
    expect(spent.ruleAgainst('breach captain D3')).toBe('17.14');
  });

  it('cut it on 3 or more; in the rain on 4, and a failure is not spent', () => {
    expect(facesThat(atTheWire().after('breach sapper D3'), isOpen)).toBe('3456');
    const rain = { headquarters: [{ side: 'german', from: 2, to: 2, table: 'sky' }], tables: [table('sky', 'rain')] };
    const wet = atTheWire(rain).after('end; roll 1; until allied.assault; breach sapper D3');
    expect(facesThat(wet, isOpen)).toBe('456');
    expect([3, 4].map((die) => contactsIn(wet.after(`roll ${die}`))?.bangalores)).toEqual([2, 1]);
  });
});

describe('17.15 marking a path', () => {
  const isClear = (fight: Battle) => fight.markersIn('D3').length === 0;
  const marking = atTheWire({}, 'A1-A2').after('mark sapper D3');

  it('is for engineers, and not across wire', () => {
    expect([atTheWire().ruleAgainst('mark sapper D3'), atTheWire({}, 'A1-A2').ruleAgainst('mark rifle D3')]).toEqual([
      '17.15',
      '17.15',
    ]);
  });

  it('needs 4, or 2 through a breach, and a 1 sets off a mine', () => {
    expect(facesThat(marking, isClear)).toBe('456');
    expect(facesThat(atTheWire().after('breach captain D3; roll 6; mark sapper D3'), isClear)).toBe('23456');
    expect(facesThat(marking, ({ asks }) => asks === 'mines at 2-1')).toBe('1');
  });
});
