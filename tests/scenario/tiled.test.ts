import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { hexId } from '../../src/hex/id.ts';
import { Board } from '../../src/scenario/board.ts';
import { readFile } from '../../src/scenario/file.ts';
import type { MapDocument } from '../../src/scenario/schema.ts';
import { parseTiled } from '../../src/scenario/tiled.ts';
import { TERRAIN_SYMBOLS } from '../../src/scenario/vocabulary.ts';
import { complaintOf } from '../support/complaint.ts';
import { mutatedDocuments } from '../support/mutations.ts';
import { among } from './among.ts';

const TERRAINS = Object.values(TERRAIN_SYMBOLS);
const tile = (id: number, properties: object): object => ({
  id,
  properties: Object.entries(properties).map(([name, value]) => ({ name, value })),
});
/** Global ids 1 to 8 are the terrains, 9 is a level alone, and 10 has no properties. */
const TILESET = {
  name: 'ground',
  tiles: [...TERRAINS.map((terrain, id) => tile(id, { terrain })), tile(8, { Elevation: 2 })],
};
const DATA = [1, 1, 1, 2, 2, 2, 4, 5, 6];
const ROWS = ['~ ~ ~', ' b b b', '. w t'];
const MAP = {
  ...{ orientation: 'hexagonal', staggeraxis: 'y', staggerindex: 'odd', infinite: false },
  ...{ width: 3, height: 3, tilewidth: 28, tileheight: 32, hexsidelength: 16 },
  layers: [{ type: 'tilelayer', data: DATA }],
  tilesets: [{ firstgid: 1, ...TILESET }],
};
const FILES = among({ 'ground.tsj': JSON.stringify(TILESET) });
const read = (fields: object): MapDocument =>
  parseTiled(JSON.stringify({ ...MAP, ...fields }, null, 1), 'a.tmj', FILES);
const only = (gid: number, cell: number): number[] => DATA.map((_, index) => (index === cell ? gid : 0));
const withTile = (properties: object): object => ({
  layers: [{ data: DATA }, { data: only(20, 5) }],
  tilesets: [...MAP.tilesets, { firstgid: 20, name: 'more', tiles: [tile(0, properties)] }],
});

it.each([
  ['as Tiled saves it', {}],
  ['with its tileset in a file', { tilesets: [{ firstgid: 1, source: 'ground.tsj' }] }],
  ['with an XML tileset that it does not use', { tilesets: [...MAP.tilesets, { firstgid: 50, source: 'art.tsx' }] }],
  ['with flipped tiles', { layers: [{ data: DATA.map((gid, index) => gid + (index + 7) * 2 ** 28) }] }],
  ['in base64', { layers: [{ data: Buffer.from(Uint32Array.from(DATA).buffer).toString('base64'), compression: '' }] }],
  [
    'with one layer over another in a group',
    { layers: [{ data: DATA.with(8, 1) }, { layers: [{ data: only(6, 8) }] }] },
  ],
  ['with a hidden group', { layers: [{ data: DATA }, { visible: false, layers: [{ data: only(10, 0) }] }] }],
  ['with a terrain in capitals', withTile({ Terrain: 'Beach ' })],
])('a map reads the same %s', (_, fields) => {
  expect(read(fields)).toEqual({ terrain: ROWS, roads: [], places: [] });
});

it('takes levels from a layer of their own', () => {
  expect(read({ layers: [{ data: DATA }, { data: only(9, 7) }] }).elevation).toEqual(['0 0 0', ' 0 0 0', '0 2 0']);
});

/** In pixels, where Tiled draws a cell. */
function centreOf(staggerindex: string, row: number, column: number): { x: number; y: number } {
  const isShifted = row % 2 === (staggerindex === 'odd' ? 1 : 0);
  return { x: column * 28 + (isShifted ? 28 : 14), y: row * 24 + 16 };
}

describe.each([
  ['odd', 0],
  ['even', 1],
])('in the %s stagger', (staggerindex, added) => {
  it('every hex keeps its terrain, and each neighbour in its direction', () => {
    const size = fc.integer({ min: 1, max: 6 });
    const gids = fc.array(fc.integer({ min: 1, max: 8 }), { minLength: 36, maxLength: 36 });
    const steps = [
      [14, -24],
      [28, 0],
      [14, 24],
      [-14, 24],
      [-28, 0],
      [-14, -24],
    ] as const;
    const property = fc.property(size, size, gids, (width, height, all) => {
      const data = all.slice(0, width * height);
      const board = new Board(read({ staggerindex, width, height, layers: [{ data }] }));
      const cells = data.map((gid, index) => {
        const [row, column] = [Math.floor(index / width), index % width];
        return { id: hexId(row + added, column), terrain: TERRAINS[gid - 1], ...centreOf(staggerindex, row, column) };
      });
      for (const { id, terrain, x, y } of cells) {
        const drawn = steps.map(([dx, dy]) => cells.find((it) => it.x === x + dx && it.y === y + dy)?.id);
        const hex = board.hex(id);
        expect(hex.terrain).toBe(terrain);
        expect(hex.around.map((next) => cells.find((it) => it.id === next)?.id)).toEqual(drawn);
        const touchesSea = cells.some((it) => it.terrain === 'sea' && drawn.includes(it.id));
        expect(hex.onShoreline).toBe(terrain === 'beach' && touchesSea);
      }
    });
    fc.assert(property, { seed: 1944, numRuns: 50 });
  });

  it('roads and places lie in the hexes under them', () => {
    const polyline = [centreOf(staggerindex, 1, 0), centreOf(staggerindex, 1, 2), centreOf(staggerindex, 2, 2)];
    const objects = [
      { type: 'road', x: 3, y: 0, polyline },
      { x: 0, y: 0, polyline },
      { name: 'Crépon', type: 'town', point: true, ...centreOf(staggerindex, 2, 2) },
    ];
    const at = (row: number, column: number): string => hexId(row + added, column);
    expect(read({ staggerindex, layers: [{ data: DATA }, { objects }] })).toMatchObject({
      roads: [[at(1, 0), at(1, 1), at(1, 2), at(2, 2)]],
      places: [{ name: 'Crépon', hex: at(2, 2), kind: 'town' }],
    });
  });
});

it.each([
  [{ orientation: 'orthogonal' }, /is orthogonal, not hexagonal.*set Orientation/],
  [{ orientation: 'isometric' }, /is isometric/],
  [{ staggeraxis: 'x' }, /flat-topped.*set Stagger Axis to Y/],
  [{ infinite: true }, /set Infinite to off/],
  [{ layers: [{ data: 'eJw=', compression: 'zlib' }] }, /compressed with zlib.*Tile Layer Format to CSV/],
  [{ layers: [{ data: '%%' }] }, /is damaged/],
  [{ layers: [{ data: [1] }] }, /has 1 cells, but the map is 3 by 3/],
  [{ layers: [] }, /no tile layer/],
  [{ layers: [{ data: DATA.with(5, 0) }] }, /^row 2, column 3 \(2, 1 in Tiled\): is empty/],
  [{ layers: [{ data: DATA.with(5, 9) }] }, /^row 2, column 3 .*no tile with a "terrain"/],
  [
    { layers: [{ data: DATA }, { data: only(10, 3) }] },
    /^row 2, column 1 .*tile 9 of the tileset "ground" has no "terrain"/,
  ],
  [withTile({ terrain: 'wood' }), /did you mean "woods"/],
  [withTile({ level: 12 }), /should be 0 to 9/],
  [withTile({ level: 1, elevation: 2 }), /that differ/],
  [{ tilesets: [{ firstgid: 1, source: 'ground.tsx' }] }, /ground.tsx is XML/],
  [{ tilesets: [{ firstgid: 1, source: 'lost.tsj' }] }, /^tilesets\[0\].source: lost.tsj cannot be read/],
  [{ width: 500, height: 500 }, /20,000 hexes/],
])('a map is refused with the reason (%#)', (fields, reason) => {
  expect(complaintOf(() => read(fields))).toMatch(reason);
});

it.each([
  ['a.tmx', '<?xml version="1.0"?><map/>', 'choose JSON map files'],
  ['a.tsj', JSON.stringify(TILESET), 'it is a tileset'],
  ['a.tmj', JSON.stringify(MAP).slice(0, 200), 'cut off'],
  ['a.tmj', '', 'it is empty'],
])('%s is refused (%#)', (name, text, reason) => {
  expect(complaintOf(() => readFile(name, text, FILES))).toContain(reason);
});

it('a scenario may name a Tiled map, whose tileset lies beside the map', () => {
  const files = among({
    'maps/a.tmj': JSON.stringify({ ...MAP, tilesets: [{ firstgid: 1, source: 'ground.tsj' }] }),
    'maps/ground.tsj': JSON.stringify(TILESET),
  });
  const text = '{ name: A, turns: 1, map: maps/a.tmj, unitTypes: [], units: [] }';
  expect(readFile('a.yaml', text, files)).toMatchObject({ scenario: { document: { map: { terrain: ROWS } } } });
});

it('a mutated map is refused, or reads the same once written as a map file', () => {
  const property = fc.property(mutatedDocuments(MAP), (mutated) => {
    complaintOf(() => {
      const map = parseTiled(JSON.stringify(mutated) ?? '', 'a.tmj', FILES);
      expect(
        complaintOf(() => expect(readFile('a.json', JSON.stringify(map), FILES)).toEqual({ kind: 'map', map })),
      ).toBe('');
    });
  });
  fc.assert(property, { seed: 1944, numRuns: 200 });
});
