import { hexId } from '../../src/hex/id.ts';
import { MODULE_TYPES, UNIT_TYPES } from './roster.ts';

/**
 * A scenario in a few words, on a clear map of 12 hexes by 8. Any other field goes into the document as it is.
 * A unit's type is its id less any digits.
 */
export interface Sketch {
  /** Row A is sea, and row B beach. */
  coast?: boolean;
  /** `woods D4 D5, bluff C2, level1 C2 D2` */
  ground?: string;
  /** `D1 D2 D3, C4 B4` */
  roads?: string;
  /** `D4-D5 D4-E4` */
  hedges?: string;
  wire?: string;
  /** `tank D4, rifle2 D5 dispersed, gun in lorry, dd turn 2, panzer turn 3 via H6` */
  units?: string;
  /** `mines D5, fort D4 12` */
  markers?: string;
  /** The phase of turn 1 at which play begins. */
  at?: string;
  /** Unless this is false, each side has a unit still to come, so that it is never wiped out. */
  reserves?: boolean;
  [field: string]: unknown;
}

const SYMBOLS: Record<string, string> = {
  sea: '~',
  beach: 'b',
  bluff: '^',
  woods: 'w',
  town: 't',
  stream: 's',
  marsh: 'm',
};
const RESERVES = 'rifle99 turn 9 via H1, grenadier99 turn 9 via H12';

function phrases(text = ''): string[][] {
  return text
    .split(',')
    .filter((phrase) => phrase.trim() !== '')
    .map((phrase) => phrase.trim().split(/\s+/));
}

function rowsOf(cellAt: (hex: string, row: number) => string): string[] {
  return Array.from({ length: 8 }, (_, row) =>
    Array.from({ length: 12 }, (_, column) => cellAt(hexId(row, column), row)).join(''),
  );
}

function mapOf({ coast, ground, roads, hedges, wire }: Sketch): object {
  const featuresOf = (hex: string): string[] =>
    phrases(ground).flatMap(([feature = '', ...hexes]) => (hexes.includes(hex) ? [feature] : []));
  const terrainAt = (hex: string, row: number): string =>
    featuresOf(hex).flatMap((feature) => SYMBOLS[feature] ?? [])[0] ?? (coast ? '~b'[row] : undefined) ?? '.';
  const levelAt = (hex: string): string => /level(\d)/.exec(featuresOf(hex).join())?.[1] ?? '0';
  return {
    terrain: rowsOf(terrainAt),
    elevation: rowsOf(levelAt),
    roads: phrases(roads),
    ...(hedges && { hedges: [hedges] }),
    ...(wire && { wire: [wire] }),
  };
}

function unitOf([id = '', ...words]: string[]): object {
  const after = (word: string): string[] => (words.includes(word) ? words.slice(words.indexOf(word) + 1) : []);
  const [[turn], [carrier], enter] = [after('turn'), after('in'), after('via')];
  return {
    id,
    type: id.replace(/\d+$/, ''),
    ...(/^[A-Z]/.test(words[0] ?? '') && { hex: words[0] }),
    ...(words.includes('dispersed') && { dispersed: true }),
    ...(turn && { turn: Number(turn) }),
    ...(carrier && { carrier }),
    ...(enter.length > 0 && { enter }),
    ...(words.includes('of') && { formation: after('of')[0] }),
  };
}

export function documentOf(sketch: Sketch): Record<string, unknown> {
  const { coast, ground, roads, hedges, wire, units = '', markers, at, reserves = true, ...fields } = sketch;
  return {
    name: 'Sketch',
    turns: 9,
    map: mapOf({ coast, ground, roads, hedges, wire }),
    unitTypes: [...UNIT_TYPES, ...MODULE_TYPES.filter(({ id }) => units.includes(id))],
    units: phrases(reserves ? `${units}, ${RESERVES}` : units).map(unitOf),
    markers: phrases(markers).map(([kind, hex, defence]) => ({
      kind,
      hex,
      ...(defence && { defence: Number(defence) }),
    })),
    ...(at && { start: { turn: 1, phase: at } }),
    ...fields,
  };
}
