import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { isAlias, isNode, parseDocument, visit } from 'yaml';
import { parseScenario } from '../../src/scenario/scenario.ts';
import { mapSchema, type ScenarioDocument, scenarioSchema } from '../../src/scenario/schema.ts';
import { writeMap, writeScenario } from '../../src/scenario/write-scenario.ts';
import { parseYaml } from '../../src/scenario/yaml.ts';
import { SHIPPED, shipped } from '../support/shipped.ts';

function unspaced(document: ScenarioDocument): ScenarioDocument {
  const [terrain = [], elevation] = [document.map.terrain, document.map.elevation].map((rows) =>
    rows?.map((row) => row.replace(/\s/g, '')),
  );
  return { ...document, map: { ...document.map, terrain, elevation } };
}

function expectRoundTrip(document: ScenarioDocument): void {
  const text = writeScenario(document);
  const read = parseScenario(parseYaml(Buffer.from(text).toString(), 'written.yaml')).document;
  expect(unspaced(read)).toStrictEqual(unspaced(document));
  expect(text.replaceAll('\n', '')).not.toMatch(/[\p{Cc}\p{Zl}\p{Zp}]/u);
  visit(parseDocument(text), (_, node) => {
    if (isAlias(node) || (isNode(node) && node.anchor)) throw new Error('an alias or an anchor was written');
  });
}

const PIECES = [
  ...['null', '~', 'true', 'no', '1e3', '0x1F', '.inf', '007', '=1+1', '<<', '__proto__', 'La Rivière', '😀'],
  ...['#', ' #', ':', ': ', '- ', '? ', '---', '...', '%', '&a', '*a', '!', '|', '>', '@', '`', ',', '"', "'", '\\'],
  ...['[', ']', '[ ', ' ]', '{', '}', ' ', '  ', '\t', '\n', '\n\n', '\r', '\r\n', '\nturns: 1', 'long '.repeat(30)],
  ...['\u2028', '\u2029', '\u0085', '\u00a0', '\ufeff', '\0', '\x02', '\x1f', '\x7f', '\ud800'],
];
const hostile = fc.oneof(
  { weight: 5, arbitrary: fc.string({ unit: fc.constantFrom(...PIECES), minLength: 1, maxLength: 5 }) },
  fc.string({ unit: 'binary', minLength: 1 }),
);
const some = <Value>(fields: { [Name in keyof Value]: fc.Arbitrary<Value[Name]> }): fc.Arbitrary<Partial<Value>> =>
  fc.record(fields, { requiredKeys: [] });
const number = fc.double({ min: 0, noNaN: true, noDefaultInfinity: true });

const documents = fc
  .record({
    name: hostile,
    id: hostile,
    holder: fc.constantFrom('allied', 'german'),
    points: number,
    unit: some({ name: hostile, dispersed: fc.boolean() }),
    rest: some({
      summary: hostile,
      sides: some({ allied: hostile, german: hostile }),
      briefing: some({ allied: hostile, german: hostile }),
      victory: some({ perLoss: number }),
      modules: some({ fog: fc.constant({}) }),
      zones: some({ obstacles: fc.constant([]), garrison: fc.constant(['C1', 'C2']) }),
      setup: fc.constant({ german: ['C2'] }),
      options: some({ stacking: fc.integer({ min: 2, max: 4 }), freeSetup: fc.constant(false) }),
      start: fc.constant({ turn: 0, phase: 'allied.staging' }),
      resultsTable: fc.constant(Array(9).fill(' - - D\tD DD X X')),
    }),
  })
  .map(({ name, id, holder, points, unit, rest }) => {
    const type = { name, kind: 'infantry', attack: points, class: '(H)', range: 2, defence: 6, move: 2 };
    return parseScenario({
      name,
      turns: 3,
      map: { terrain: ['~~~', 'b b\tb', '. ^ w'], places: [{ name, hex: 'C1' }] },
      unitTypes: [
        { ...type, id, side: 'allied' },
        { ...type, id: `${id}g`, side: 'german' },
      ],
      formations: [{ id, name, colour: '#123456' }],
      units: [
        { id, type: id, formation: id, turn: 1 },
        { id: `${id}g`, type: `${id}g`, hex: 'C2', ...unit },
      ],
      landingPlan: [{ unit: id, sea: 'A1', beach: 'B1' }],
      markers: [{ kind: 'fort', hex: 'C2', defence: 20, name }],
      objectives: [{ hex: 'C3', points, holder, name }],
      ...rest,
    }).document;
  });

describe('writing a scenario', () => {
  const king = shipped('king-sector').document;

  it.each(SHIPPED)('%s reads back the same', (name) => expectRoundTrip(shipped(name).document));

  it('any names and briefings read back the same, and stay out of the comments’ way', () => {
    fc.assert(fc.property(documents, expectRoundTrip), { seed: 1944, numRuns: Number(process.env.WRITINGS ?? 300) });
  }, 120_000);

  it('gives the lines of the shipped file', () => {
    const lines = writeScenario(king).split('\n');
    const entries = readFileSync('scenarios/king-sector.yaml', 'utf8').match(/^ +(- \{ .*|\w+: .*[|\]}]-?)$/gm) ?? [];
    expect(entries.length).toBeGreaterThan(80);
    expect(entries.filter((line) => !lines.includes(line))).toEqual([]);
    expect(lines).toContain('  # British, the wave of turn 3');
    expect(lines).toContain('  # German, entering from turn 5');
    expect(lines.join('\n')).not.toMatch(/format:|sides:|holder:|stacking:|abilities: \[\]/);
  });

  it('writes a draft whose references are faulty, and no alias for a shared list', () => {
    const enter = ['Z99'];
    const units = ['a', 'a'].map((id) => ({ id, type: 'none', carrier: 'a', formation: 'none', enter }));
    const draft = { ...king, units, map: { ...king.map, terrain: ['~ ?', ''], elevation: undefined } };
    const text = writeScenario(draft);
    expect(unspaced(scenarioSchema.parse(parseYaml(text, 'draft.yaml')))).toEqual(unspaced(draft));
    expect(text.match(/enter: \[Z99\]/g)).toHaveLength(2);
  });

  it('writes a map with its key, ruler and row letters', () => {
    const text = writeMap(king.map);
    expect(mapSchema.parse(parseYaml(text, 'map.yaml'))).toEqual(king.map);
    const file = readFileSync('maps/king-sector.yaml', 'utf8');
    expect(text).toContain(file.slice(file.indexOf('# ~ sea'), file.indexOf('roads:')));
  });
});
