import { describe, expect, it } from 'vitest';
import { parseScenario } from '../../src/index.ts';
import { lessonIn } from '../../src/lesson/file.ts';
import { rehearse } from '../../src/lesson/rehearsal.ts';
import { readAsDraft, readFile, scenarioOf } from '../../src/scenario/file.ts';
import { withSuggestion } from '../../src/scenario/written-scenario.ts';
import { parseYaml } from '../../src/scenario/yaml.ts';
import { among } from './among.ts';

const readDraft = (...file: Parameters<typeof readAsDraft>) => scenarioOf(file[0], readAsDraft(...file));

const TABLE = `id,name,side,kind,attack,class,range,defence,move,abilities
rifle,Rifle,allied,infantry,2,I,2,6,2,
truck,Truck,allied,truck,0,I,0,1,9,carrier
`;
const MAP = 'terrain:\n  - "~ ~ ~"\n  - " b b b"\n  - ". . w"\nroads: [[b1, c1]]\n';
const SCENARIO = `name: Example
turns: 3
map: map.yaml
unitTypes: [units.csv]
sectors: [{ id: king, name: King, hexes: [a1] }]
formations:
  - id: dorsets
    name: Dorsets
    sector: king
units:
  - { id: lorry, type: truck, hex: c1 }
  - id: a1
    type: rifle
    carrier: lorry
    formation: dorsets
modules: { fog: {} }
`;
const FILES = { 'map.yaml': MAP, 'units.csv': TABLE };
const files = among(FILES);

it.each([
  ['units.csv', TABLE, 'units'],
  ['pasted', TABLE.replaceAll(',', '\t'), 'units'],
  ['map.yaml', MAP, 'map'],
  ['a.yaml', `\uFEFF${SCENARIO}`, 'scenario'],
  ['a.txt', SCENARIO, 'scenario'],
])('%s is told by its name and text', (name, text, kind) => {
  expect(readFile(name, text, files).kind).toBe(kind);
});

it('hex ids may be in either case', () => {
  const { units, map } = readDraft('a.yaml', SCENARIO, files);
  expect([units[0]?.hex, map.roads]).toEqual(['C1', [['B1', 'C1']]]);
});

describe('a fault in a scenario is given its file and line', () => {
  it.each([
    ['turns', 'trns', /used: a.yaml, line 2, trns: unknown field "trns" \(did you mean "turns"\?\)$/],
    ['hex: c1', 'hxe: c1', /line 11, units\[0\].hxe: .*did you mean "hex"/],
    ['type: rifle', 'type: rifel', /line 13, units\[1\].type: .*did you mean "rifle"/],
    ['type: rifle', 'type: zeppelin', /there is no unit type "zeppelin"$/],
    ['carrier: lorry', 'carrier: lory', /line 14, .*did you mean "lorry"/],
    ['formation: dorsets', 'formation: Dorset', /line 15, .*did you mean "dorsets"/],
    ['sector: king', 'sector: kign', /line 9, .*did you mean "king"/],
    ['fog', 'fogg', /line 16, modules.fogg: unknown module "fogg" \(did you mean "fog"/],
    ['modules: { fog: {} }', 'markers: [{ kind: mine, hex: B1 }]', /line 16, .*did you mean "mines"/],
    ['hex: c1', 'hex: c9', /line 11, units\[0\].hex: C9 is not on the map/],
    ['    name: Dorsets\n', '', /line 7, formations\[0\].name: is missing/],
    ['Example', '""', /line 1, name: is empty/],
    ['Example', '1944', /line 1, name: should be text; put 1944 in quotes/],
    ['turns: 3', 'turns: 0', /line 2, turns: should be 1 or more/],
    ['turns: 3', 'turns: 2.5', /should be a whole number/],
    ['name: King', 'name: King, Red', /line 5, .*with a comma, put that in quotes/],
    ['sector: king', 'colour: #b5372c', /line 9, .*put the colour in quotes/],
    ['map.yaml', 'lost.yaml', /a.yaml, line 3, map: lost.yaml cannot be read/],
    ['Example', 'Gold: the landing', /a.yaml cannot be read: line 1, .*put the text in quotes/],
    ['Example', '"Example', /line 1, .*quotation mark is not closed/],
    ['    type', '\ttype', /line 13, .*use spaces/],
    ['turns: 3', 'turns:\u00a03', /line 2, .*no-break space/],
    ['name: Example', '```yaml\nname: Example', /line 1, .*backquotes/],
    ['{} }\n', '', /line 16, .*the file is cut off/],
    [SCENARIO, '# Nothing yet\n', /a.yaml cannot be used: it is empty/],
    [SCENARIO, 'Dear Sir', /neither the fields of a scenario/],
  ])('%#: %s', (right, wrong, message) => {
    expect(() => readFile('a.yaml', SCENARIO.replace(right, wrong), files)).toThrow(message);
  });

  it.each([
    ['map.yaml', '. . w', '. . x', /map.yaml, line 4, terrain\[2\]: "x" is not/],
    ['map.yaml', 'roads', 'road', /map.yaml, line 5, road: .*did you mean "roads"/],
    ['units.csv', '6,2,', '6,2,carrier', /units.csv, row 2, column abilities: only armour/],
  ] as const)('or those of %s, which it names (%#)', (name, right, wrong, message) => {
    const faulty = among({ ...FILES, [name]: FILES[name].replace(right, wrong) });
    expect(() => readFile('a.yaml', SCENARIO, faulty)).toThrow(message);
  });

  it('in JSON too, and as fields of the issue', () => {
    const text = JSON.stringify(parseYaml(SCENARIO.replace('type: rifle', 'type: rifel'), 'a'), null, 2);
    const line = text.split('\n').findIndex((it) => it.includes('rifel')) + 1;
    const issues = [{ path: 'units[1].type', message: expect.any(String), file: 'a.json', line }];
    expect(() => readFile('a.json', text, files)).toThrow(expect.objectContaining({ issues }));
  });
});

describe('a draft', () => {
  it('may have faults in its references and forces', () => {
    const draft = readDraft('a.yaml', SCENARIO.replace('type: rifle', 'type: rifel'), files);
    const issues = [{ path: 'units[1].type', message: 'there is no unit type "rifel"' }];
    expect(() => parseScenario(draft)).toThrow(expect.objectContaining({ issues }));
    expect(issues.map((issue) => withSuggestion(issue, draft).message).join()).toContain('did you mean "rifle"');
  });

  it.each([
    [SCENARIO.replace('turns', 'trns'), 'did you mean "turns"'],
    [SCENARIO.replace('map.yaml', '{ terrain: ["..", "."] }'), 'line 3, map.terrain[1]'],
    [MAP, 'it is a map, not a scenario'],
  ])('must be a scenario with a sound shape and map (%#)', (text, message) => {
    expect(() => readDraft('a.yaml', text, files)).toThrow(message);
  });
});

const LESSON = `lesson: h-hour
name: A first move
scenario:
  turns: 2
  map: map.yaml
  unitTypes: [units.csv]
  start: { phase: allied.movement }
scenes:
  - scenario:
      units: [{ id: bill, type: rifle, hex: C1 }]
    steps:
      - say: Move.
        do: { type: move, unit: bill, hex: C2 }
`;

it.each([
  ['turns', 'trns', /l.yaml, line 4, .*did you mean "turns"/],
  ['rifle', 'rifel', /line 10, .*did you mean "rifle"/],
  ['type: move', 'type: mvoe', /line 13, .*did you mean "move"/],
  ['do:', 'show: tabel\n        do:', /line 13, .*did you mean "table"/],
  ['unit: bill', 'unit: bil', /line 12, .*did you mean "bill"/],
  ['say', 'sya', /line 12, .*did you mean "say"/],
  ['C2', 'A1', /line 12, .*its orders are not legal/],
])("a lesson's fault is given its line: %s", (right, wrong, message) => {
  expect(() => lessonIn(LESSON.replace(right, wrong), 'l.yaml', files, rehearse)).toThrow(message);
});
