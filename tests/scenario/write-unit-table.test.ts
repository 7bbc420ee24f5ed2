import fc from 'fast-check';
import Papa from 'papaparse';
import { expect, it } from 'vitest';
import type { UnitType } from '../../src/scenario/schema.ts';
import { decodeText } from '../../src/scenario/text.ts';
import { parseUnitTable } from '../../src/scenario/unit-table.ts';
import { ABILITIES, KINDS, SIDES, WEAPON_CLASSES } from '../../src/scenario/vocabulary.ts';
import { writeUnitTable } from '../../src/scenario/write-unit-table.ts';

const PIECES = [...'=+-@\'",;\t\r\n \u00a0\uFEFF\\r0é’✓', 'id', 'name', 'side', 'total', 'sep=', 'yes'];
const text = fc.string({ unit: fc.constantFrom(...PIECES), minLength: 1, maxLength: 5 });
const strength = fc.oneof(
  fc.integer({ min: 1, max: 99_999 }).map((thousandths) => thousandths / 1000),
  fc.double({ min: Number.MIN_VALUE, noNaN: true, noDefaultInfinity: true }),
);
const unitType: fc.Arbitrary<UnitType> = fc
  .tuple(
    fc.record({
      id: text,
      name: text,
      side: fc.constantFrom(...SIDES),
      kind: fc.constantFrom(...KINDS),
      attack: fc.oneof(fc.constant(0), strength),
      class: fc.constantFrom(...WEAPON_CLASSES),
      range: fc.nat(),
      defence: strength,
      move: fc.nat(),
      abilities: fc.shuffledSubarray([...ABILITIES]),
    }),
    fc.option(text),
  )
  .map(([type, picture]) => (picture ? { ...type, picture } : type));

it('any unit types come back the same, and no cell begins as a formula does', () => {
  const property = fc.property(fc.uniqueArray(unitType, { minLength: 1, selector: ({ id }) => id }), (types) => {
    const csv = writeUnitTable(types);
    expect(parseUnitTable(decodeText(Buffer.from(csv)), 'units.csv')).toEqual(types);
    const cells = Papa.parse<string[]>(csv, { delimiter: ',' }).data.flat();
    expect(cells.filter((cell) => /^[=+\-@\s]/.test(cell))).toEqual([]);
  });
  fc.assert(property, { seed: 1944, numRuns: 300 });
});

const HEADER = 'id,name,side,kind,attack,class,range,defence,move,abilities,picture';
const rowFor = (name: string): string => `a,${name},allied,gun,2,A,3,4,0,,`;

it.each([
  ['Crépon', `\uFEFF${HEADER}\r\n${rowFor('Crépon')}\r\n`],
  ['=1+1', `\uFEFF${HEADER},escaped\r\n${rowFor("'=1+1")},yes\r\n`],
  ["'=1+1", `\uFEFF${HEADER},escaped\r\n${rowFor("''=1+1")},yes\r\n`],
  ['1/6', `\uFEFF${HEADER},escaped\r\n${rowFor("'1/6")},yes\r\n`],
])('the name %s is read as typed, and written as text', (name, csv) => {
  const types = parseUnitTable(`${HEADER}\n${rowFor(name)}`, 'units.csv');
  expect(types[0]?.name).toBe(name);
  expect(writeUnitTable(types)).toBe(csv);
});
