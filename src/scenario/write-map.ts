import type { Node } from 'yaml';
import { rowLetters } from '../hex/id.ts';
import { asWritten, type Fields } from './as-written.ts';
import { type MapDocument, mapSchema } from './schema.ts';
import { TERRAIN_SYMBOLS } from './vocabulary.ts';
import { comment, lineByLine, listOf, mapOf, quoted, type Section, spaced, yamlText } from './write-yaml.ts';

const KEY = Object.entries(TERRAIN_SYMBOLS)
  .map(([symbol, terrain]) => `${symbol} ${terrain}`)
  .join('   ');

/** The first column and every fifth, each number beginning over its hex of row A. */
function ruler(columns: number): string {
  let numbers = '1';
  for (let column = 5; column <= columns; column += 5) numbers = `${numbers.padEnd(2 * (column - 1))}${column}`;
  return ` ${numbers}`;
}

function grid(rows: readonly string[]): Node {
  const cells = rows.map((row) => [...row.replace(/\s/g, '')]);
  const lines = cells.map((row, index) =>
    Object.assign(quoted(`${index % 2 ? ' ' : ''}${row.join(' ')}`), {
      comment: comment(rowLetters(index)),
      commentBefore: index === 0 ? comment(ruler(row.length)) : null,
    }),
  );
  return listOf(lines);
}

export function mapSection(map: MapDocument): Section {
  const section = mapOf(asWritten(mapSchema, map) as Fields, (value, name) =>
    name === 'terrain' || name === 'elevation' ? grid(value as string[]) : lineByLine(value),
  );
  return spaced(section, { terrain: KEY });
}

/** A map file. Its rows are spaced afresh. */
export function writeMap(map: MapDocument): string {
  return yamlText(mapSection(map));
}
