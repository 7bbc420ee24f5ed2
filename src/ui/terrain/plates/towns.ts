import { between, chance } from '../land/chance.ts';
import { beside, facing, type Line, oblong, QUARTER_TURN, type Station, shift } from '../land/curves.ts';
import { EDGE, type Landscape } from '../land/landscape.ts';
import type { Building, Villages } from '../land/villages.ts';
import type { Cased } from '../mats/country.ts';
import { disc, fromZoom, type Plate, polygons, regions, strokes } from './plate.ts';
import { trees } from './woods.ts';

export interface Roofing {
  readonly lit: string;
  readonly shaded: string;
}

const SLATE: Roofing = { lit: '#979ba1', shaded: '#62666f' };
const ROOFINGS: readonly Roofing[] = [
  { lit: '#cf8a68', shaded: '#9d573f' },
  { lit: '#c2795c', shaded: '#8d4b39' },
  { lit: '#d29c78', shaded: '#a2664a' },
  SLATE,
];

export function townGround(land: Landscape, colour: string): Plate[] {
  const ground = land.cover('town').above(EDGE - 0.1);
  return [regions(colour, ground), strokes('rgb(135 115 90 / 0.4)', 0.9, ground.flat())];
}

export function lanes(villages: Villages, [verge, surface]: Cased): Plate[] {
  return [strokes(verge, 5.2, villages.lanes, 'round'), strokes(surface, 3.8, villages.lanes, 'round')];
}

export function buildings(villages: Villages): Plate[] {
  return [
    ...trees(villages.gardenTrees.map((at) => disc(at, between(3, 4.4, at, 90)))),
    ...pitchedRoofs(villages, ROOFINGS, SLATE),
  ];
}

export function pitchedRoofs({ houses, churches }: Villages, roofings: readonly Roofing[], church: Roofing): Plate[] {
  return [
    shadows(houses, 2),
    ...roofings.flatMap((roofing, kind) =>
      roofs(
        roofing,
        houses.filter((house) => Math.floor(chance(house, 91) * roofings.length) === kind),
      ),
    ),
    ...churchRoofs(churches, church),
  ];
}

function churchRoofs(churches: readonly Station[], roofing: Roofing): Plate[] {
  const naves = churches.map((church) => ({ ...church, length: 29, width: 10 }));
  const transepts = churches.map((church) => ({
    ...facing(beside(church, 5, 0), church.heading + QUARTER_TURN),
    length: 22,
    width: 8,
  }));
  const towers = churches.map((church) => facing(beside(church, -11, 0), church.heading));
  const spire = (tower: Station, turn: number): Line => {
    const face = facing(tower, tower.heading + turn * QUARTER_TURN);
    return [tower, beside(face, 6, -6), beside(face, 6, 6)];
  };
  return [
    shadows([...naves, ...transepts], 2.6),
    polygons(
      SHADOW,
      towers.map((tower) => [shift(tower, 6, -6), shift(tower, 17, 19), shift(tower, -6, 6)]),
    ),
    ...roofs(roofing, transepts),
    ...roofs(roofing, naves),
    ...['#555962', '#3f434b', '#a9adb2', '#868a92'].map((colour, turn) =>
      polygons(
        colour,
        towers.map((tower) => spire(tower, turn)),
      ),
    ),
  ];
}

const SHADOW = 'rgb(60 48 38 / 0.33)';

export function shadows(built: readonly Building[], length: number): Plate {
  return polygons(
    SHADOW,
    built.map((building) => walls(building).map((corner) => shift(corner, length, length))),
  );
}

function roofs({ lit, shaded }: Roofing, built: readonly Building[]): Plate[] {
  const outlines = built.map(walls);
  const eaves = outlines.map((outline) => [...outline, ...outline.slice(0, 1)]);
  return [
    polygons(shaded, outlines),
    polygons(lit, built.map(sunnySlope)),
    fromZoom(0.7, () => strokes('rgb(62 44 34 / 0.7)', 0.55, eaves)),
  ];
}

export function walls(building: Building): Line {
  return oblong(building, building.length, building.width);
}

/** The half of a roof that faces north-west. */
function sunnySlope(building: Building): Line {
  const { heading, length, width } = building;
  const side = Math.sin(heading) > Math.cos(heading) ? 1 : -1;
  return oblong(facing(beside(building, 0, (side * width) / 4), heading), length, width / 2);
}
