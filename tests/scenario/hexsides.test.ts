import { expect, it } from 'vitest';
import { hexGrid } from '../../src/hex/grid.ts';
import { readFile } from '../../src/scenario/file.ts';
import { parseTiled } from '../../src/scenario/tiled.ts';
import { hexsideNear, hexsidesAlong } from '../../src/scenario/tracing.ts';
import { withChoices } from '../../src/scenario/with-modules.ts';
import { shipped } from '../support/shipped.ts';

const grid = hexGrid(3, 3);
const ACROSS = Math.sqrt(3);

it('a line takes the hexsides that it follows, and none that only meet it', () => {
  expect(hexsidesAlong(grid, { x: ACROSS, y: 1 }, { x: ACROSS, y: 2 })).toEqual(['B1-B2']);
  expect(hexsidesAlong(grid, { x: 0, y: 0.75 }, { x: ACROSS, y: 0.75 })).toEqual(['A1-B1', 'A2-B1']);
  expect(hexsideNear(grid, { x: 0.3, y: 0 })).toBe('A1-A2');
  expect(hexsideNear(grid, { x: -0.7, y: 0 })).toBeUndefined();
});

it('a line across the hexes takes hexsides that join, from either end', () => {
  const ends = [
    { x: 1.2, y: -0.6 },
    { x: 1.2, y: 3.6 },
  ] as const;
  const taken = hexsidesAlong(grid, ...ends);
  expect(taken).toEqual(['A1-A2', 'A2-B1', 'B1-B2', 'B1-C2', 'C1-C2']);
  expect(hexsidesAlong(grid, ends[1], ends[0])).toEqual(taken.toReversed());
});

const tiled = (objects: object[], name = 'Hedges') =>
  parseTiled(
    JSON.stringify({
      ...{ orientation: 'hexagonal', staggeraxis: 'y', staggerindex: 'odd' },
      ...{ width: 3, height: 3, tilewidth: 28, tileheight: 32, hexsidelength: 16 },
      layers: [{ data: Array(9).fill(1) }, { name, objects }],
      tilesets: [{ firstgid: 1, tiles: [{ id: 0, properties: [{ name: 'terrain', value: 'clear' }] }] }],
    }),
    'a.tmj',
    () => expect.fail(),
  );
const through = (...pairs: number[][]) => pairs.map(([x, y]) => ({ x, y }));

it('reads hedges and wire from Tiled', () => {
  const polygon = through([0, -16], [14, -8], [14, 8], [0, 16], [-14, 8], [-14, -8]);
  expect(
    tiled([
      { x: 56, y: 40, polygon },
      { x: 28, y: 8, type: 'wire', polyline: through([0, 0], [0, 16]) },
    ]),
  ).toMatchObject({
    hedges: ['A3-B2 B2-B3 B2-C3 B2-C2 B1-B2 A2-B2'],
    wire: ['A1-A2'],
  });
  expect(() => tiled([{ x: 14, y: 16, polyline: through([0, 0], [1, 1]) }])).toThrow(/objects\[0\]: follows no side/);
  expect(() => tiled([{ x: 0, y: 0, polyline: through([0, 0], [1e12, 0]) }])).toThrow(/over the limit/);
});

it('takes a line for one thing, and refuses a label that names two', () => {
  const side = { x: 28, y: 8, polyline: through([0, 0], [0, 16]) };
  const lane = { x: 14, y: 16, polyline: through([0, 0], [56, 0]) };
  const { roads, hedges } = tiled(
    [
      { ...side, type: 'hedge' },
      { ...lane, name: 'Bayeux road' },
    ],
    'Roads and hedges',
  );
  expect([roads, hedges]).toEqual([[['A1', 'A2', 'A3']], ['A1-A2']]);
  expect(() => tiled([side], 'Hedges and wire')).toThrow('objects[0]: "Hedges and wire" could mean hedges or wire');
});

it.each([
  ['A1–A2', /m.yaml, line 4, hedges\[1\]: "A1–A2" is not a hexside; join two hexes with a plain hyphen/],
  ['A1-A3', /line 4, hedges\[1\]: A1 is not next to A3/],
  ['A3-A4', /line 4, hedges\[1\]: A4 is not on the map/],
])('says where %s is wrong', (name, complaint) => {
  const text = `terrain: [". . ."]\nhedges:\n  - a2-a1\n  - ${name}\n`;
  expect(() => readFile('m.yaml', text, () => expect.fail())).toThrow(complaint);
});

it('adds the rules that players choose, and keeps a scenario’s own', () => {
  const written = shipped('hedgerow-company');
  const { modules, board } = withChoices(written, { bocage: 'tested', recon: true, bag: true });
  expect(modules).toMatchObject({
    fog: {},
    recon: { sight: 3 },
    bocage: { crossing: 'tested' },
    bag: written.modules.bag,
  });
  expect(board.hedges).toEqual(written.board.hedges);
  expect(withChoices(written, { bocage: 'banks' })).toBe(written);
  expect(() => withChoices(shipped('first-wave'), { recon: true })).toThrow(/cannot be combined with a landing/);
});

it.each(['', 'true'])('says how to switch on a module written as "bag: %s"', (value) => {
  const text = `name: A\nturns: 1\nmap: { terrain: ["."] }\nunitTypes: []\nunits: []\nmodules:\n  bag: ${value}\n`;
  expect(() => readFile('s.yaml', text, () => expect.fail())).toThrow('line 7, modules.bag: write "bag: {}"');
});
