import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { findScenario } from '../../src/cli/files.ts';
import { quickBattle } from '../../src/quick/generate.ts';
import { type Recipe, recipeIn } from '../../src/quick/recipe.ts';
import { readAsDraft, readFile, scenarioOf } from '../../src/scenario/file.ts';
import { InputError } from '../../src/scenario/input-error.ts';
import { QUICK_GAMES } from '../../src/scenario/quick-schema.ts';
import type { ScenarioDocument } from '../../src/scenario/schema.ts';
import { writeTables } from '../../src/scenario/write-modules.ts';
import { writeMap, writeScenario } from '../../src/scenario/write-scenario.ts';
import { MISSIONS, shipped } from '../support/shipped.ts';
import { among } from './among.ts';

const HEAD = `name: Patrol
turns: 4
map: { terrain: [". . . .", ". . . .", ". . . .", ". . . ."] }
unitTypes:
  - { id: rifle, name: Rifle, side: allied, kind: infantry, attack: 2, class: I, range: 2, defence: 6, move: 2 }
  - { id: mg, name: MG, side: german, kind: weapons, attack: 6, class: I, range: 6, defence: 6, move: 2 }
units: [{ id: a, type: rifle, hex: A1 }]
modules:
`;

const MISSION = `${HEAD}  contacts:
    tables: [tables.yaml]
    markers:
      - { grade: A, table: wood, hexes: [C2] }
      - { grade: B, table: wood, hexes: [D4] }
    mix: { mg: 2 }
    packages: [{ id: nest, name: Nest, units: [mg] }]
    routes: [{ hexes: [D1, D2] }]
`;

const TABLES = `tables:
  - id: wood
    name: The wood
    die: 6
    rows:
      - { roll: 1-3, result: nest }
      - { roll: 4, result: nothing }
      - { roll: 5-6, result: weather }
  - id: weather
    name: Weather
    rows:
      - { roll: 1-10, result: rain }
`;

const BATTLE = `${HEAD}  quick:
    game: flag
    bases:
      allied: A2
      german: D2
    fuel: [B2]
    kits: [C3]
    reinforcements: { allied: [rifle] }
`;

const read = (text: string, tables = TABLES) => readFile('m.yaml', text, among({ 'tables.yaml': tables }));

function faultsOf(reading: () => unknown): string[] {
  try {
    reading();
    return [];
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return error.issues.map(({ file, line, message }) => `${file} ${line}: ${message}`);
  }
}

function unspaced({ map, ...rest }: ScenarioDocument) {
  const [terrain, elevation] = [map.terrain, map.elevation].map((rows) => rows?.map((row) => row.replace(/\s/g, '')));
  return { ...rest, map: { ...map, terrain, elevation } };
}

describe('a fault in a file of tables is given with that file and its line', () => {
  it.each([
    ['roll: 1-3', 'roll: 1', '5: "The wood" has no row for faces 2-3 of its 6 (17.1)'],
    ['roll: 1-3', 'roll: 1-4', '7: "The wood" has more than one row for face 4 (17.1)'],
    ['roll: 5-6', 'roll: 5-7', '8: a die of 6 sides cannot roll 5-7'],
    ['roll: 1-3', 'roll: 0-3', '6: a die of 6 sides cannot roll 0-3'],
    ['roll: 5-6', 'roll: 6-5', '8: 6-5 runs backwards'],
    ['roll: 4', 'roll: four', '7: expected a face such as 7, or a run such as 1-4'],
    ['roll: 4', 'roll: 4.5', '7: expected a face such as 7, or a run such as 1-4'],
    ['die: 6', 'die: 101', '4: should be 100 or less'],
    ['result: nest', 'result: nets', '6: there is no package, table or event "nets" (did you mean "nest"?)'],
    ['result: nest', 'result: constructor', '6: there is no package, table or event "constructor"'],
    ['result: nest', 'result: left', '6: only a table of directions gives "left"'],
    ['result: nest', 'result: wood', '6: "wood" leads back to this table, so the rolling might never end (17.1)'],
    ['result: rain', 'result: wood', '12: "wood" leads back to this table, so the rolling might never end (17.1)'],
    ['id: weather', 'id: rain', '9: "rain" already names a package, an event or a direction'],
    ['id: weather', 'id: wood', '9: "wood" is listed twice'],
    ['tables:', 'tabels:', '1: unknown field "tabels" (did you mean "tables"?)'],
    ['tables:', 'packages: []\ntables:', '1: unknown field "packages"'],
    [TABLES, '', '1: it is empty'],
  ])('%j as %j', (sound, faulty, fault) => {
    expect(faultsOf(() => read(MISSION, TABLES.replace(sound, faulty)))).toContain(`tables.yaml ${fault}`);
  });

  it('is found in the file alone, but the editor may still open it', () => {
    const text = TABLES.replace('1-10', '1-9');
    expect(faultsOf(() => read(text))).toEqual(['m.yaml 11: "Weather" has no row for face 10 of its 10 (17.1)']);
    expect(readAsDraft('t.yaml', text, among({}))).toMatchObject({ kind: 'tables', tables: [{ die: 6 }, { die: 10 }] });
    expect(() => scenarioOf('t.yaml', read(TABLES))).toThrow('it is a file of tables, not a scenario');
  });
});

it.each([
  [MISSION, 'hexes: [C2]', 'hexes: [C9]', '12: C9 is not on the map'],
  [MISSION, 'hexes: [D4]', 'hexes: [C2]', '13: C2 has more than one marker (17.2)'],
  [MISSION, 'table: wood', 'table: woods', '12: there is no table "woods" (did you mean "wood"?)'],
  [MISSION, 'table: wood', 'table: toString', '12: there is no table "toString"'],
  [MISSION, 'mix: { mg: 2 }', 'mix: { constructor: 2 }', '14: there is no unit type "constructor"'],
  [MISSION, 'mix: { mg: 2 }', 'mix: {}', '15: "mg" is not in the counter mix (17.3)'],
  [MISSION, 'units: [mg]', `units: [${Array(13).fill('mg')}]`, '15: takes at most 12 units'],
  [MISSION, '[D1, D2]', '[D1, D3]', '16: D3 is not next to D1 (17.7)'],
  [MISSION, '[tables.yaml]', '[lost.yaml]', '10: lost.yaml cannot be read: there is no such file'],
  [MISSION, '[tables.yaml]', `[${Array(21).fill('tables.yaml')}]`, '10: is over the limit of 20 files'],
  [MISSION, '[{ hexes: [D1, D2] }]', `[${Array(201).fill('{ hexes: [D1] }')}]`, '16: takes at most 200 entries'],
  [
    MISSION,
    'modules:',
    'modules:\n  fog: {}',
    '10: a mission with contacts cannot be combined with the fog module (17.1)',
  ],
  [BATTLE, 'german: D2', 'german: E2', '13: E2 is not on the map'],
  [BATTLE, 'kits: [C3]', 'kits: [B2]', '15: B2 holds more than one of fuel, a kit and a base'],
  [BATTLE, 'fuel: [B2]', 'fuel: [A1]', '7: a stands on the dump in A1'],
  [BATTLE, 'game: flag', 'game: crossroads', '9: Hold the Crossroads needs its centre hexes (18.7)'],
  [BATTLE, 'game: flag', 'game: annihilation', '10: Annihilation needs a commander on the allied side (18.5)'],
  [BATTLE, 'allied: [rifle]', 'allied: [mg]', '16: "mg" is not a foot unit of that side (18.13)'],
])('a fault in a mission or a battle is given with its line: case %#', (text, sound, faulty, fault) => {
  expect(faultsOf(() => read(text))).toEqual([]);
  expect(faultsOf(() => read(text.replace(sound, faulty)))).toContain(`m.yaml ${fault}`);
});

describe('the writer', () => {
  const battles = QUICK_GAMES.map((game) => quickBattle({ size: 'armour', mat: 'desert', game, seed: 3 }));
  const odd = scenarioOf(
    'm.yaml',
    read(MISSION.replaceAll(/\bmg\b/g, 'constructor').replaceAll('nest', 'valueOf'), TABLES.replace('nest', 'valueOf')),
  );

  it.each([...MISSIONS.map(shipped), ...battles, odd].map(({ name, document }) => [name, document] as const))(
    'keeps all of %s, with each entry on a line of its own',
    (_, document) => {
      const text = writeScenario(document);
      expect(unspaced(scenarioOf('m.yaml', read(text)).document)).toEqual(unspaced(document));
      expect(text).not.toMatch(/\}, \{/);
    },
  );

  it('writes tables and a mat that read back', () => {
    const { map, modules } = shipped('heartbreak-crossroads').document;
    const { tables = [] } = modules.contacts ?? {};
    expect(read(writeTables(tables))).toEqual({ kind: 'tables', tables });
    expect(read(writeMap(map))).toMatchObject({ kind: 'map', map: { mat: 'snow' } });
  });

  it('gave the shipped quick battle, which is the one that its code makes', () => {
    const { document } = shipped('quick-crossroads');
    const made = quickBattle(recipeIn(document.modules.quick?.code ?? '') as Recipe).document;
    expect(unspaced(document)).toEqual(unspaced(made));
    const modulesIn = (text: string) => /^modules:\n( .*\n)+/m.exec(text)?.[0];
    expect(modulesIn(readFileSync(findScenario('quick-crossroads'), 'utf8'))).toBe(modulesIn(writeScenario(made)));
  });
});

it("takes the mat from a Tiled map's own property", () => {
  const tiled = (value: string) =>
    JSON.stringify({
      ...{ orientation: 'hexagonal', staggeraxis: 'y', staggerindex: 'odd', width: 1, height: 1 },
      properties: [{ name: 'mat', value }],
      layers: [{ data: [1] }],
      tilesets: [{ firstgid: 1, tiles: [{ id: 0, properties: [{ name: 'terrain', value: 'clear' }] }] }],
    });
  expect(read(tiled('Snow'))).toMatchObject({ map: { mat: 'snow' } });
  expect(() => read(tiled('dessert'))).toThrow('"dessert" is not one of grass, snow, desert (did you mean "desert"?)');
});
