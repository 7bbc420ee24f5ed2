import { describe, expect, it } from 'vitest';
import { openGame, parseScenario, saveGame } from '../../src/index.ts';
import { assembleScenario } from '../../src/scenario/assemble.ts';
import { parseUnitTable } from '../../src/scenario/unit-table.ts';
import { parseYaml } from '../../src/scenario/yaml.ts';
import { battle } from '../support/battle.ts';
import { complaintOf } from '../support/complaint.ts';

const { game } = battle('allied.fire', 'tank D4');
const { document } = game.position.scenario;
const times = <Item>(count: number, make: (index: number) => Item): Item[] =>
  Array.from({ length: count }, (_, index) => make(index));
const nested = (depth: number): string => '['.repeat(depth) + ']'.repeat(depth);
const clear = (columns: number, rows: number) => ({ terrain: times(rows, () => '.'.repeat(columns)) });
const tanks = (count: number) => times(count, (n) => ({ id: `t${n}`, type: 'tank', turn: 2, enter: ['A1'] }));

describe('a scenario', () => {
  const circular: Record<string, unknown> = {};
  circular.map = circular;
  const shared = times(15, (n) => n).reduce((inner: unknown) => times(9, () => inner), 'x');

  it('may be at the limits of hexes and units', () => {
    const { board, counters } = parseScenario({ ...document, map: clear(500, 40), units: tanks(2000) });
    expect([board.hexes.length, counters.length]).toEqual([20_000, 2000]);
  });

  it.each([
    [{ map: clear(200, 101) }, 'map.terrain: is over the limit of 20,000 hexes'],
    [{ map: clear(501, 1) }, 'map.terrain[0]: is over the limit of 500 hexes in a row'],
    [{ map: clear(1, 501) }, 'map.terrain: is over the limit of 500 entries'],
    [{ units: tanks(2001) }, 'units: is over the limit of 2,000 entries'],
    [{ markers: times(10_001, () => 0) }, 'markers: is over the limit of 10,000 entries'],
    [{ modules: Object.fromEntries(times(101, (n) => [`m${n}`, 0])) }, 'modules: is over the limit of 100 fields'],
    [{ summary: 'x'.repeat(1e6) }, 'it is over the limit of 1 MB'],
    [{ modules: shared }, 'it is over the limit of 1 MB'],
    [circular, 'is over the limit of 20 levels of nesting'],
  ])('is refused beyond them (%#)', (fields, fault) => {
    expect(complaintOf(() => parseScenario({ ...document, ...fields }))).toContain(fault);
  });

  it('that names too many unit tables is refused before any is read', () => {
    const assemble = () => assembleScenario({ unitTypes: times(21, () => 'a.csv') }, () => expect.unreachable());
    expect(complaintOf(assemble)).toBe('unitTypes: is over the limit of 20 unit tables');
  });
});

describe('YAML', () => {
  const aliased = (count: number): string => `- &a x\n${'- *a\n'.repeat(count)}`;
  const fields = (count: number): string => times(count, (n) => `f${n}: 0\n`).join('');
  const multiplied = times(9, (n) => `- &a${n + 1} [${times(9, () => `*a${n}`)}]\n`).join('');

  it.each([nested(20), aliased(100), fields(100), '- 0\n'.repeat(10_000), '- |\n  *starred\n'.repeat(200)])(
    'may be at its limits (%#)',
    (text) => expect(parseYaml(text, 'f')).toBeInstanceOf(Object),
  );

  it.each([
    [nested(100_000), /^line 1, column \d+: is over the limit of 20 levels of nesting$/],
    ['- '.repeat(100_000), /20 levels of nesting$/],
    [aliased(101), /^line 102, column 3: is over the limit of 100 aliases$/],
    [`- &a0 x\n${multiplied}`, /expanded, it is over the limit of 100 aliases$/],
    [fields(100_000), /^line 1, column 1: it is over the limit of 100 fields$/],
    [`{${fields(100_000).replaceAll('\n', ',')}}`, /100 fields$/],
    ['- 0\n'.repeat(200_000), /10,000 entries$/],
    [`units:\n${'- 0\n'.repeat(3000)}`, /^line 2, column 1: units is over the limit of 2,000 entries$/],
    ['a: 1\n---\nb: 2', /^line 2, column 1: a second document begins here$/],
    ['a: 1\na: 2', /^line 2, column 1: this field is given twice/],
    ['a: *b', /Unresolved alias/],
  ])('is refused beyond them, and when it is faulty (%#)', (text, fault) => {
    expect(complaintOf(() => parseYaml(text, 'f'))).toMatch(fault);
  });
});

it('a unit table is refused beyond its limits', () => {
  const faultIn = (text: string): string => complaintOf(() => parseUnitTable(text, 'f'));
  expect(faultIn(`id,name,side${'\na'.repeat(10_000)}`)).toContain('over the limit of 10,000 rows');
  expect(faultIn(`id,name,side${',x'.repeat(100)}`)).toBe('row 1: is over the limit of 100 columns');
});

it.each(
  [
    ['steps', JSON.stringify(times(50_001, () => 0)), 'steps: is over the limit of 50,000 entries'],
    ['table', nested(100_000), 'is over the limit of 20 levels of nesting'],
    ['format', nested(100_000), 'format: should be a whole number'],
    ['table', `"${'x'.repeat(30e6)}"`, 'it is over the limit of 30 MB'],
  ].map(([field, json, fault]) => ({ field, json, fault })),
)('a save is refused when $fault', ({ field, json, fault }) => {
  expect(complaintOf(() => openGame(`${saveGame(game).slice(0, -1)},"${field}":${json}}`))).toContain(fault);
});
