import { between, chance, noise } from '../land/chance.ts';
import { beside, facing, type Line, shift, steps } from '../land/curves.ts';
import type { Landscape } from '../land/landscape.ts';
import { type FarmInks, farmland } from '../plates/farmland.ts';
import { type Disc, disc, type Plate, polygons, wash } from '../plates/plate.ts';
import { pitchedRoofs, type Roofing } from '../plates/towns.ts';
import { standsOf } from '../plates/woods.ts';
import type { Country } from './country.ts';
import { crestsOn, slopeOf } from './drifts.ts';

/** The fields only just show through. */
const DECEMBER: FarmInks = {
  pasture: '#eff3f6',
  crops: ['#eaf0f5', '#f3f6f8', '#ecf1f4', '#f5f7f8', '#eef1f2'],
  furrow: 'rgb(115 120 125 / 0.1)',
  boundary: 'rgb(110 128 150 / 0.1)',
};

function snowfields(land: Landscape): Plate[] {
  const crests = crestsOn(land, 30);
  const slopes = (depth: number): Line[] => crests.map((crest) => slopeOf(crest, depth));
  return [
    ...farmland(land, DECEMBER),
    wash(
      land.sand.map((_, at) => noise(at, 150, 210) + 0.4 * noise(at, 55, 211)),
      (hollow) => [140, 168, 205, Math.max(30 * hollow, 0)],
    ),
    polygons('rgb(135 163 200 / 0.13)', slopes(5)),
    polygons('rgb(255 255 255 / 0.8)', slopes(-3)),
  ];
}

/** From the youngest to the tallest, which overlap them. */
const FIRS = [
  { shade: '#3f5f58', needles: '#5d8074' },
  { shade: '#48695d', needles: '#6a8d7c' },
  { shade: '#3b5a52', needles: '#62867a' },
];
const BOUGHS = 8;

/** A ring of boughs seen from above, drawn towards the light by `offset`. */
function whorl(fir: Disc, size: number, offset: number, notch: number): Line {
  const middle = shift(fir, -offset * fir.radius, -offset * fir.radius);
  const turn = between(0, Math.PI, fir, 212) + 4 * size;
  return steps(2 * BOUGHS).map((step) => {
    const reach = step % 2 ? notch : between(0.88, 1.1, fir, 213 + step);
    return beside(facing(middle, turn + (Math.PI * step) / BOUGHS), size * reach * fir.radius, 0);
  });
}

/** The sun is low, so each throws its whole shape on the snow. */
function shadowOf(fir: Disc): Line {
  const [foot, { radius }] = [facing(fir, 0.85), fir];
  return [beside(foot, 0, -0.9 * radius), beside(foot, 2.5 * radius, 0), beside(foot, 0, 0.9 * radius)];
}

function firs(crowns: readonly Disc[]): Plate[] {
  return [
    polygons('rgb(84 112 152 / 0.26)', crowns.map(shadowOf)),
    ...FIRS.flatMap(({ shade, needles }, storey) => {
      const own = crowns.filter((fir) => Math.floor(chance(fir, 62) * FIRS.length) === storey);
      const tier = (colour: string, size: number, offset: number, notch: number): Plate =>
        polygons(
          colour,
          own.map((fir) => whorl(fir, size, offset, notch)),
        );
      return [tier(shade, 1, 0, 0.68), tier(needles, 0.76, 0.09, 0.6), tier('#e9f1f4', 0.47, 0.17, 0.45)];
    }),
  ];
}

const SNOWED_UNDER: Roofing = { lit: '#ffffff', shaded: '#a5b6cc' };
/** The warmer houses have thawed a slope of slate or tile. */
const ROOFINGS: readonly Roofing[] = [
  SNOWED_UNDER,
  { lit: '#fafcfd', shaded: '#5d6470' },
  { lit: '#f4f7fa', shaded: '#96604f' },
];

/** The Ardennes in winter. */
export const SNOW: Country = {
  fields: snowfields,
  woods: (land) => firs(standsOf(land, 13).map((at) => disc(at, between(6.4, 10.4, at, 61)))),
  buildings: (villages) => [
    ...firs(villages.gardenTrees.map((at) => disc(at, between(3, 4.4, at, 90)))),
    ...pitchedRoofs(villages, ROOFINGS, { lit: '#f4f7fa', shaded: '#6b7382' }),
  ],
  woodlandFloor: '#c5d4d8',
  townGround: '#d5cfc8',
  bluffGround: '#e2e0dc',
  marsh: { bog: '#dbe4e4', pools: '#c6e0ec', reeds: '#8c7a55' },
  meadows: ['#e3ecf3', '#d6e4ef'],
  stream: ['#5d8cae', '#cfe9f6'],
  road: ['#b4b5b6', '#6f655c'],
  lane: ['#bdb9b4', '#938980'],
  relief: {
    tint: '128 150 186',
    lit: [255, 255, 255],
    shaded: [66, 92, 142],
    formLine: 'rgb(92 116 156 / 0.3)',
    contour: ['rgb(255 255 255 / 0.55)', '#7a6a78'],
  },
};
