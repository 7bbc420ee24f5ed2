import type { Point } from '../../../hex/grid.ts';
import { centreOf } from '../../board/geometry.ts';
import { between, chance, noise } from '../land/chance.ts';
import { beside, distance, facing, type Line, shift, steps } from '../land/curves.ts';
import { EDGE, type Landscape } from '../land/landscape.ts';
import { nearestHex } from '../land/survey.ts';
import { type Disc, disc, discs, fromZoom, type Plate, polygons, regions } from './plate.ts';

/** From the understorey to the tallest trees, which overlap it. */
export type Storeys = readonly { shade: string; leaf: string; light: string }[];

const STOREYS: Storeys = [
  { shade: '#73915f', leaf: '#8eab73', light: '#a0ba82' },
  { shade: '#779560', leaf: '#9ab478', light: '#b0c58b' },
  { shade: '#7d9a63', leaf: '#a6bc7f', light: '#bfd095' },
];

export function woodlandFloor(land: Landscape, colour: string): Plate[] {
  return [regions(colour, land.cover('woods').above(EDGE))];
}

/** Where the woods' trees stand, about `spacing` apart, from north to south. */
export function standsOf(land: Landscape, spacing: number): Point[] {
  const cover = land.cover('woods');
  const isGlade = (at: Point): boolean =>
    noise(at, 20, 60) < -0.55 && distance(at, centreOf(nearestHex(land.survey, at))) > 24;
  return land.scatter('woods', spacing).filter((at) => cover.at(at) > EDGE && !isGlade(at) && land.ways.isFree(at, 6));
}

export function woods(land: Landscape): Plate[] {
  return trees(standsOf(land, 13).map((at) => disc(at, between(6, 10.5, at, 61))));
}

export function trees(crowns: readonly Disc[], storeys = STOREYS): Plate[] {
  const part = (crown: Disc, offset: number, size: number): Disc =>
    disc(shift(crown, offset * crown.radius, offset * crown.radius), size * crown.radius);
  return [
    discs(
      'rgb(50 66 44 / 0.26)',
      crowns.map((crown) => part(crown, 0.36, 1)),
    ),
    ...storeys.flatMap(({ shade, leaf, light }, storey) => {
      const own = crowns.filter((crown) => Math.floor(chance(crown, 62) * storeys.length) === storey);
      const layer = (colour: string, offset: number, size: number): Plate => {
        const parts = own.map((crown) => part(crown, offset, size));
        return fromZoom(0.6, () => polygons(colour, parts.map(foliage)), discs(colour, parts));
      };
      return [layer(shade, 0, 1), layer(leaf, -0.11, 0.82), layer(light, -0.27, 0.44)];
    }),
  ];
}

const LOBES = 6;
/** How far out a lobe reaches at each of its points. */
const LOBE = [0.84, 1, 1.05, 1];

function foliage(crown: Disc): Line {
  const turn = between(0, Math.PI, crown, 63);
  const count = LOBES * LOBE.length;
  return steps(count).map((step) => {
    const lobe = between(0.88, 1.1, crown, 64 + Math.floor(step / LOBE.length));
    const reach = crown.radius * lobe * (LOBE[step % LOBE.length] ?? 1);
    return beside(facing(crown, turn + (2 * Math.PI * step) / count), reach, 0);
  });
}
