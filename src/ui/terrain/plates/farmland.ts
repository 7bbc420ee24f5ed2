import type { Point } from '../../../hex/grid.ts';
import type { Rect } from '../../board/geometry.ts';
import { between, chance, jitter, wander } from '../land/chance.ts';
import { distance, type Line, mix, steps } from '../land/curves.ts';
import type { Landscape } from '../land/landscape.ts';
import { fromZoom, outlineOf, type Plate, polygons, strokes } from './plate.ts';

type Parcel = readonly [Point, Point, Point, Point];

const FARM = 170;

export interface FarmInks {
  readonly pasture: string;
  /** Close to the pasture in lightness, which is kept for telling levels apart. */
  readonly crops: readonly string[];
  readonly furrow: string;
  readonly boundary: string;
}

/** A patchwork under the whole map, which every other terrain covers. */
export function farmland({ survey, sand }: Landscape, { pasture, crops, furrow, boundary }: FarmInks): Plate[] {
  const parcels = farmsOver(survey.frame)
    .flatMap(divided)
    .filter((parcel) => parcel.some((corner) => sand.at(corner) < 0.99));
  const cropOf = (parcel: Parcel): number => Math.floor(chance(middleOf(parcel), 20) * (crops.length + 1));
  const ploughed = parcels.filter((parcel) => chance(middleOf(parcel), 21) < 0.3);
  return [
    polygons(pasture, [outlineOf(survey.frame)]),
    ...crops.map((colour, crop) =>
      polygons(
        colour,
        parcels.filter((parcel) => cropOf(parcel) === crop),
      ),
    ),
    fromZoom(0.7, () => strokes(furrow, 0.6, ploughed.flatMap(furrows))),
    strokes(
      boundary,
      0.9,
      parcels.map((parcel) => [...parcel, parcel[0]]),
    ),
  ];
}

/** A lattice set askew and bent, so that no boundary lines up with the hexes. */
function farmsOver({ x, y, width, height }: Rect): Parcel[] {
  const skew = 0.28;
  const corner = (column: number, row: number): Point => {
    const [east, south] = [column * FARM, row * FARM];
    return jitter(wander({ x: east - south * skew, y: south + east * skew }, 120, 620), 26);
  };
  const firstRow = -Math.ceil((width * skew) / FARM) - 3;
  const rows = steps(Math.ceil(height / FARM) + 3 - firstRow).map((row) => row + firstRow);
  const columns = steps(Math.ceil((width + height * skew) / FARM) + 6).map((column) => column - 3);
  const isNear = (at: Point): boolean =>
    Math.abs(at.x - x - width / 2) < width / 2 + 2 * FARM && Math.abs(at.y - y - height / 2) < height / 2 + 2 * FARM;
  return rows.flatMap((row) =>
    columns
      .filter((column) => isNear(corner(column, row)))
      .map(
        (column): Parcel => [
          corner(column, row),
          corner(column + 1, row),
          corner(column + 1, row + 1),
          corner(column, row + 1),
        ],
      ),
  );
}

function divided(parcel: Parcel): Parcel[] {
  const [a, b, c, d] = parcel;
  const middle = middleOf(parcel);
  const [length, width] = [distance(a, b), distance(b, c)];
  if (length * width < between(1500, 6000, middle, 22)) return [parcel];
  const [p, q, r, s] = length * between(0.6, 1.6, middle, 23) > width ? parcel : [b, c, d, a];
  const share = between(0.35, 0.65, middle, 24);
  const near = mix(p, q, share);
  const far = mix(s, r, share + between(-0.05, 0.05, middle, 25));
  return [...divided([p, near, far, s]), ...divided([near, q, r, far])];
}

function furrows([a, b, c, d]: Parcel): Line[] {
  const count = Math.round(distance(a, b) / 4.5);
  return steps(count).map((furrow) => {
    const [near, far] = [mix(a, b, (furrow + 0.5) / count), mix(d, c, (furrow + 0.5) / count)];
    return [mix(near, far, 0.05), mix(near, far, 0.95)];
  });
}

function middleOf([a, , c]: Parcel): Point {
  return mix(a, c, 0.5);
}
