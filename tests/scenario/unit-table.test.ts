import { describe, expect, it } from 'vitest';
import { decodeText } from '../../src/scenario/text.ts';
import { parseUnitTable } from '../../src/scenario/unit-table.ts';
import { complaintOf } from '../support/complaint.ts';

const HEADER = 'id,name,side,kind,attack,class,range,defence,move,abilities';
const ROW = 'bren,Bren,allied,armour,2.5,I,2,3,10,long-range carrier';
const TABLE = `${HEADER}\n${ROW}\n`;
const BREN = {
  ...{ id: 'bren', name: 'Bren', side: 'allied', kind: 'armour', abilities: ['long-range', 'carrier'] },
  ...{ attack: 2.5, class: 'I', range: 2, defence: 3, move: 10 },
};

describe('a unit table reads the same', () => {
  it.each([
    ['as written', TABLE],
    ['with Windows line ends', TABLE.replaceAll('\n', '\r\n')],
    ['with tabs', TABLE.replaceAll(',', '\t')],
    ['with semicolons and decimal commas', TABLE.replaceAll(',', ';').replace('2.5', '2,5')],
    ['under a title, among empty rows', `Units,,\n\n${HEADER}\n,,,\n${ROW}\n\n`],
    ['with a column of remarks', `${HEADER},Remarks\n${ROW},checked`],
    ['with padded cells', TABLE.replaceAll(',', ' , ')],
    [
      'with capitals and American spelling',
      `${HEADER.replace('defence', 'defense').toUpperCase()}\n${ROW.replace('allied', 'Allied')}`,
    ],
    ["under Excel's sep= line", `sep=;\n${TABLE.replaceAll(',', ';')}`],
    ['with the separator that such a line names', `sep=|\n${TABLE.replaceAll(',', '|')}`],
    ['with no-break and zero-width spaces', TABLE.replace('allied', '\u00a0allied\u200b').replace(' ', '\u00a0')],
    ['with its header repeated', `${HEADER}\n${TABLE}${HEADER}`],
    ['with a row of totals', `${TABLE}Total,,,,2.5,,2,3,10,`],
    ['with everyday words', TABLE.replace('allied,armour', 'British,Armor').replace('long-range', 'Long range')],
    ['with an exponent', TABLE.replace('2.5', '2.5E+00')],
    ['with a star for long range', TABLE.replace('I,2,', 'I,2*,').replace('long-range ', '')],
  ])('%s', (_, text) => {
    expect(parseUnitTable(text, 'units.csv')).toEqual([BREN]);
  });
});

it('a second table may have its columns in another order', () => {
  const second = `${HEADER.replace('attack,class,range', 'range,class,attack')}\n${ROW.replace('bren', 'b')}`;
  const [, type] = parseUnitTable(TABLE + second.replace('2.5', '7'), 'units.csv');
  expect(type).toMatchObject({ range: 7, attack: 2 });
});

it('pasted cells keep their quotation marks', () => {
  const pasted = TABLE.replaceAll(',', '\t').replace('Bren', '"Bren" carrier');
  expect(parseUnitTable(pasted, 'pasted')).toEqual([{ ...BREN, name: '"Bren" carrier' }]);
});

describe('a unit table is refused', () => {
  it.each([
    ['with no header', ROW, 'there is no header row'],
    ['with a column missing', TABLE.replace('move,', ''), 'there is no "move" column'],
    ['with a misspelt column', TABLE.replace('abilities', 'abilites'), '"abilites" is not a column'],
    ['with an empty figure', TABLE.replace('2.5', ''), 'row 2, column attack: is empty'],
    ['with no rows', HEADER, 'there are no rows under the header'],
    ['with a figure that could be a thousand', TABLE.replace('2.5', '2.500'), 'row 2, column attack: "2.500"'],
    [
      'with thousands',
      TABLE.replace('2.5', '"1,234"'),
      '"1,234" could be thousands or a decimal; write 1234 or 1.2340',
    ],
    ['with an id repeated', TABLE + ROW, 'row 3, column id: "bren" is already the id of row 2'],
    ['with a misspelt kind', TABLE.replace('armour', 'armuor'), 'did you mean "armour"?'],
    ['with a longer heading', TABLE.replace('move', 'Movement'), 'did you mean "move"?'],
    ['with a footnote', `${TABLE}From the war diary`, 'row 3: "From the war diary" is alone in its row'],
    ['as a workbook', 'PK\x03\x04', 'save the sheet as CSV'],
    ['with an unknown ability', TABLE.replace('carrier', 'flying'), 'row 2, column abilities'],
    ['with a cell too many', TABLE.replace(' carrier', ',carrier'), '"carrier" is under no column heading'],
    ['with an open quote', TABLE.replace('Bren', '"Bren'), 'row 2'],
  ])('%s', (_, text, fault) => {
    expect(complaintOf(() => parseUnitTable(text, 'units.csv'))).toContain(fault);
  });
});

it.each([
  ['UTF-8', Buffer.from('Crépon’s')],
  ['UTF-8 with a byte-order mark', Buffer.from('\uFEFFCrépon’s')],
  ['UTF-16', Buffer.from('\uFEFFCrépon’s', 'utf16le')],
  ['big-endian UTF-16', Buffer.from('\uFEFFCrépon’s', 'utf16le').swap16()],
  ['UTF-16 with no mark', Buffer.from('Crépon’s', 'utf16le')],
  ['big-endian UTF-16 with no mark', Buffer.from('Crépon’s', 'utf16le').swap16()],
  ['Windows-1252', Buffer.from('Cr\xe9pon\x92s', 'latin1')],
])('decodes %s', (_, bytes) => {
  expect(decodeText(bytes)).toBe('Crépon’s');
});
