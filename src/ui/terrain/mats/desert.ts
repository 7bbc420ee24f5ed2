import type { Point } from '../../../hex/grid.ts';
import { between, chance, noise } from '../land/chance.ts';
import { beside, facing, type Line, oblong, type Station, shift, steps } from '../land/curves.ts';
import type { Landscape } from '../land/landscape.ts';
import type { Building, Villages } from '../land/villages.ts';
import { type Disc, disc, discs, fromZoom, outlineOf, type Plate, polygons, strokes, wash } from '../plates/plate.ts';
import { shadows, walls } from '../plates/towns.ts';
import { type Storeys, standsOf, trees } from '../plates/woods.ts';
import type { Country } from './country.ts';
import { crestsOn, slopeOf } from './drifts.ts';

function sands(land: Landscape): Plate[] {
  const crests = crestsOn(land, 36);
  const slopes = (depth: number): Line[] => crests.map((crest) => slopeOf(crest, depth));
  const stones = (): Disc[] =>
    land
      .scatter('clear', 9)
      .filter((at) => chance(at, 222) < -0.55 * noise(at, 170, 201))
      .map((at) => disc(at, between(0.5, 1.3, at, 223)));
  return [
    polygons('#f3e4bf', [outlineOf(land.survey.frame)]),
    wash(
      land.sand.map((_, at) => noise(at, 190, 220) + 0.4 * noise(at, 60, 221)),
      (depth) => (depth > 0 ? [214, 160, 92, 34 * depth] : [255, 246, 216, -70 * depth]),
    ),
    polygons('rgb(184 128 62 / 0.11)', slopes(9)),
    polygons('rgb(184 128 62 / 0.13)', slopes(3.5)),
    polygons('rgb(255 247 220 / 0.55)', slopes(-4)),
    fromZoom(0.5, () => discs('rgb(140 104 60 / 0.42)', stones())),
  ];
}

const THORN: Storeys = [
  { shade: '#8a8d55', leaf: '#a2a468', light: '#b9b980' },
  { shade: '#7f8850', leaf: '#969f62', light: '#b0b67a' },
];
const FRONDS = 8;

function frondsOf(palm: Disc, size: number, turn: number): Line[] {
  return steps(FRONDS).map((frond) => {
    const stem = facing(palm, between(0, Math.PI, palm, 224) + (2 * Math.PI * (frond + turn)) / FRONDS);
    const length = size * palm.radius * between(0.82, 1.1, palm, 225 + frond);
    const at = (along: number, across: number): Point => beside(stem, along * length, across * length);
    return [palm, at(0.4, -0.17), at(0.75, -0.1), at(1, 0.14), at(0.7, 0.16), at(0.4, 0.13)];
  });
}

function palms(crowns: readonly Disc[]): Plate[] {
  const fronds = (size: number, turn: number): Line[] => crowns.flatMap((palm) => frondsOf(palm, size, turn));
  const outer = fronds(1, 0);
  return [
    polygons(
      'rgb(84 62 30 / 0.26)',
      outer.map((frond) => frond.map((at) => shift(at, 4, 5))),
    ),
    polygons('#46703f', outer),
    polygons('#7ba056', fronds(0.7, 0.5)),
    discs(
      '#8a6330',
      crowns.map((palm) => disc(palm, 0.12 * palm.radius)),
    ),
  ];
}

function palmScrub(land: Landscape): Plate[] {
  const bushes = standsOf(land, 11).filter((at) => chance(at, 226) < 0.55);
  return [
    ...trees(
      bushes.map((at) => disc(at, between(2.4, 4.6, at, 227))),
      THORN,
    ),
    ...palms(standsOf(land, 19).map((at) => disc(at, between(9, 13, at, 61)))),
  ];
}

const PLASTERS = [
  { parapet: '#fffaf0', roof: '#e6d9c0' },
  { parapet: '#f6e2c0', roof: '#d3ab7c' },
  { parapet: '#fbf0dc', roof: '#c99a72' },
];
const WALL = 'rgb(88 60 36 / 0.85)';

/** Each roof lies sunk behind its parapet, with the head of a stair in one corner. */
function flatRoofs(built: readonly Building[]): Plate[] {
  const stairs = built.map((it) => oblong(facing(beside(it, it.length / 4, 0.6), it.heading), 2.2, 2.2));
  return [
    shadows(built, 2.4),
    ...PLASTERS.flatMap(({ parapet, roof }, kind) => {
      const own = built.filter((it) => Math.floor(chance(it, 91) * PLASTERS.length) === kind);
      const sunk = own.map((it) => oblong(it, it.length - 2.4, it.width - 2.4));
      return [polygons(parapet, own.map(walls)), polygons(roof, sunk)];
    }),
    strokes(
      WALL,
      0.7,
      built.map(walls).map((outline) => [...outline, ...outline.slice(0, 1)]),
    ),
    fromZoom(0.7, () => polygons('rgb(110 78 48 / 0.6)', stairs)),
  ];
}

function domes(halls: readonly Station[]): Plate[] {
  const layer = (colour: string, offset: number, radius: number): Plate =>
    discs(
      colour,
      halls.map((hall) => disc(shift(hall, offset, offset), radius)),
    );
  return [layer(WALL, 0.5, 6.6), layer('#cdc5b4', 0, 6), layer('#fffdf6', -1.1, 4.3)];
}

function whiteHouses({ houses, churches, gardenTrees }: Villages): Plate[] {
  const gardens = gardenTrees.filter((at) => chance(at, 228) < 0.5);
  return [
    ...flatRoofs([...houses, ...churches.map((hall) => ({ ...hall, length: 24, width: 16 }))]),
    ...domes(churches),
    ...palms(gardens.map((at) => disc(at, between(4.6, 6.4, at, 90)))),
  ];
}

/** Sand, with palm scrub for woods. */
export const DESERT: Country = {
  fields: sands,
  woods: palmScrub,
  buildings: whiteHouses,
  woodlandFloor: '#cdc88e',
  townGround: '#dbbb90',
  bluffGround: '#e0c190',
  marsh: { bog: '#dedfc0', pools: '#b2d8d2', reeds: '#748450' },
  meadows: ['#e4d9a4', '#cfd096'],
  stream: ['#4c8c94', '#9ed2d2'],
  road: ['#8a6a44', '#fbf1d6'],
  lane: ['#b08f63', '#f3e4c2'],
  relief: {
    tint: '192 120 60',
    lit: [255, 248, 222],
    shaded: [122, 74, 36],
    formLine: 'rgb(150 96 46 / 0.3)',
    contour: ['rgb(252 240 208 / 0.4)', '#8f5528'],
  },
};
