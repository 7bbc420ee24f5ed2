import { rowLetters } from '../../hex/id.ts';
import type { Board, Hex } from '../../scenario/board.ts';
import { type MarkerKind, type Side, TERRAIN_SYMBOLS } from '../../scenario/vocabulary.ts';
import type { AfterAction } from '../after-action.ts';
import type { SiteKind } from '../sites.ts';
import type { Turn } from '../turns.ts';
import { SITE_WORDS, sitesShown } from '../words.ts';

const SIDE_LETTERS: Record<Side, string> = { allied: 'B', german: 'G' };

/** A hex shows the first of these that it holds. */
const MARKER_SYMBOLS: [MarkerKind, string][] = [
  ['fort', 'F'],
  ['bridge', '='],
  ['block', '#'],
  ['mines', 'M'],
  ['trench', 'T'],
];

const SITE_SYMBOLS: Record<SiteKind, string> = {
  centre: '+',
  foxholes: 'u',
  contact: '?',
  fuel: 'o',
  dump: 'D',
  flag: 'P',
};

const GROUND = new Map(Object.entries(TERRAIN_SYMBOLS).map(([symbol, terrain]) => [terrain, symbol]));

const CELL = 3;

export function keyLines(report: AfterAction): string[] {
  const { sides, terms, quick } = report;
  const sites = sitesShown(report).map((kind) => `${SITE_SYMBOLS[kind]} ${SITE_WORDS[kind].toLowerCase()}`);
  return [
    `  B2 two ${sides.allied} units   G1 one ${sides.german} unit   x a loss this ${terms.turn}`,
    ...(quick ? [] : [`  + objective, ${sides.allied}-held   - objective, ${sides.german}-held`]),
    ...(sites.length > 0 ? [`  ${sites.join('   ')}`] : []),
    `  ${MARKER_SYMBOLS.map(([kind, symbol]) => `${symbol} ${kind}`).join('   ')}`,
    `  ${[...GROUND].map(([terrain, symbol]) => `${symbol} ${terrain}`).join('  ')}`,
  ];
}

/** What matters most in a hex, for as long as there is room. */
function cellOf({ id, terrain }: Hex, { stacks, objectives, losses, markers, sites }: Turn): string {
  const stack = stacks.find(({ hex }) => hex === id);
  const holder = objectives.find(({ hex }) => hex === id)?.holder;
  const signs = [
    stack && `${SIDE_LETTERS[stack.side]}${stack.units.length}`,
    holder && (holder === 'allied' ? '+' : '-'),
    MARKER_SYMBOLS.find(([kind]) => markers.some((marker) => marker.hex === id && marker.kind === kind))?.[1],
    ...sites.flatMap(({ kind, hex }) => (hex === id ? SITE_SYMBOLS[kind] : [])),
    losses.some(({ hex }) => hex === id) ? 'x' : '',
  ].join('');
  return (signs || GROUND.get(terrain) || '').slice(0, CELL).padEnd(CELL);
}

/** 1.1: every other row is set in, as on the board. */
export function mapLines(turn: Turn, { grid, hexes }: Board): string[] {
  const margin = rowLetters(grid.rows - 1).length + 1;
  const numbers = Array.from({ length: grid.columns }, (_, column) => String(column + 1).padEnd(CELL));
  const rows = Array.from({ length: grid.rows }, (_, row) => {
    const cells = hexes.slice(row * grid.columns, (row + 1) * grid.columns).map((hex) => cellOf(hex, turn));
    return `${rowLetters(row).padEnd(margin + (row % 2))}${cells.join('')}`;
  });
  return [`${' '.repeat(margin)}${numbers.join('')}`, ...rows].map((line) => line.trimEnd());
}
