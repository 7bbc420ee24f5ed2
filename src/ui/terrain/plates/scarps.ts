import type { Hex } from '../../../scenario/board.ts';
import { centreOf } from '../../board/geometry.ts';
import { between, chance, jitter, noise } from '../land/chance.ts';
import { beside, facing, type Line, type Station, stations, steps, stretches } from '../land/curves.ts';
import type { Field } from '../land/field.ts';
import { EDGE, type Landscape } from '../land/landscape.ts';
import { hexesNamed, nearestHex, type Survey } from '../land/survey.ts';
import { disc, discs, type Plate, polygons, regions, strokes } from './plate.ts';

/** Ranks of hachures from the crest of a bluff (1) down to its foot (0), lighter as they go. */
const RANKS = [
  { rise: 0.68, spacing: 7, width: 4.2, length: 34 },
  { rise: 0.5, spacing: 6, width: 2.4, length: 24 },
  { rise: 0.36, spacing: 5, width: 1.4, length: 12 },
];

const ROCK = ['#d3c7ae', '#b0a289', '#8c7f6b'];

/** It runs on under the beach, so that no grass shows between the two. */
export function bluffGround(land: Landscape, colour: string): Plate[] {
  const bare = land.sweep(({ terrain }) => terrain === 'bluff' || terrain === 'beach' || terrain === 'sea');
  return [regions(colour, bare.above(EDGE))];
}

export function bluffs(land: Landscape): Plate[] {
  const cover = land.cover('bluff');
  const rise = land
    .field((hex) => riseOf(land.survey, hex), 35)
    .map((height, at) => (cover.at(at) > 0.2 ? height + 0.035 * noise(at, 36, 53) : height));
  const ranks = RANKS.map((rank) => ({
    ...rank,
    rows: brinks(rise, rank.rise, rank.spacing).flatMap((ring) =>
      stretches(ring, (top) => cover.at(beside(top, 8, 0)) > EDGE),
    ),
  }));
  const hachures = ranks.flatMap(({ rows, width, length }, below) =>
    rows.flat().map((top, index) => {
      const start = facing(beside(top, below * between(-2, 2, top, 54), 0), top.heading);
      return wedge(start, length * between(0.8, 1.1, top, 50) * (index % 2 ? 0.6 : 1), width);
    }),
  );
  return [
    polygons('rgb(118 84 46 / 0.82)', [...hachures, ...knolls(land.survey, hachures)]),
    strokes('rgb(118 84 46 / 0.9)', 1.5, ranks[0]?.rows ?? [], 'round'),
  ];
}

/** 4.2: a wall of rock wherever neighbours differ by two levels or more. */
export function cliffs({ survey, terraces }: Landscape): Plate[] {
  const edges = terraces.flatMap((terrace, below) =>
    brinks(terrace, EDGE, 7).flatMap((ring) =>
      stretches(ring, (brink) => {
        const top = nearestHex(survey, beside(brink, -30, 0)).level;
        return top === below + 1 && top - nearestHex(survey, beside(brink, 30, 0)).level >= 2;
      }),
    ),
  );
  const crags = edges.flat();
  return [
    discs(
      'rgb(70 62 54 / 0.16)',
      crags.map((top) => disc(beside(top, 13, 0), 10)),
    ),
    ...ROCK.map((colour, shade) =>
      polygons(colour, crags.filter((top) => Math.floor(chance(top, 51) * ROCK.length) === shade).map(crag)),
    ),
    strokes(
      '#54483a',
      0.9,
      crags.map((top) => crag(top).slice(0, 4)),
      'round',
    ),
    strokes(
      '#463826',
      2.4,
      edges.map((edge) => edge.map((top) => jitter(top, 1.2))),
      'round',
    ),
  ];
}

/** Where a hex stands on the nearest bluff. A bluff faces the beach and any lower ground. */
function riseOf(survey: Survey, hex: Hex): number {
  if (hex.terrain !== 'bluff') return isFoot(survey, hex) ? 0 : 1;
  const isOwnCrest = hexesNamed(survey, hex.neighbours).every(
    (next) => next.terrain === 'bluff' || isFoot(survey, next),
  );
  return isOwnCrest ? 0.95 : 0.5;
}

function isFoot(survey: Survey, { terrain, level, neighbours }: Hex): boolean {
  if (terrain === 'sea' || terrain === 'beach') return true;
  return hexesNamed(survey, neighbours).some((next) => next.terrain === 'bluff' && next.level > level);
}

/** A ring of hachures for each bluff hex that has few or none, since it faces no way in particular. */
function knolls(survey: Survey, hachures: readonly Line[]): Line[] {
  const counts = new Map<Hex, number>();
  for (const hex of hachures.flat().map((corner) => nearestHex(survey, corner))) {
    counts.set(hex, (counts.get(hex) ?? 0) + 1);
  }
  return survey.hexes
    .filter((hex) => hex.terrain === 'bluff' && (counts.get(hex) ?? 0) < 30)
    .flatMap((hex) =>
      steps(18).map((spoke) => {
        const outward = facing(centreOf(hex), (spoke * Math.PI) / 9);
        const top = facing(beside(outward, 13 + 3 * noise(beside(outward, 13, 0), 18, 55), 0), outward.heading);
        return wedge(top, spoke % 2 ? 13 : 21, 3.4);
      }),
    );
}

/** Stations along a contour, each facing down the slope. */
function brinks(height: Field, level: number, spacing: number): Station[][] {
  return height
    .contours(level)
    .map((ring) => stations(ring, spacing).map((station) => facing(station, height.downhill(station))));
}

function crag(top: Station): Line {
  const drop = between(11, 21, top, 52);
  return [
    beside(top, 0, -4.5),
    beside(top, 0.7 * drop, -4.5),
    beside(top, drop, -1),
    beside(top, 0.85 * drop, 4),
    beside(top, 0, 4.5),
  ];
}

function wedge(top: Station, length: number, width: number): Line {
  return [beside(top, 0, -width / 2), beside(top, 0, width / 2), beside(top, length, 0)];
}
