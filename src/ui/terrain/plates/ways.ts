import { centreOf } from '../../board/geometry.ts';
import {
  beside,
  cheapest,
  distance,
  facing,
  heading,
  type Line,
  oblong,
  ribbon,
  rounded,
  type Station,
  segments,
  stations,
} from '../land/curves.ts';
import type { Landscape } from '../land/landscape.ts';
import type { Reach } from '../land/routes.ts';
import type { Cased } from '../mats/country.ts';
import { type Plate, polygons, strokes } from './plate.ts';

export function waterMeadows({ streams }: Landscape, [outer, inner]: Cased): Plate[] {
  const lines = streams.map(({ line }) => line);
  return [strokes(outer, 46, lines, 'round'), strokes(inner, 26, lines, 'round')];
}

export function streams(land: Landscape, [bank, bed]: Cased): Plate[] {
  const full = land.streams.filter(({ dwindles }) => !dwindles).map(({ line }) => rounded(line));
  const springs = land.streams.filter(({ dwindles }) => dwindles);
  const water = (colour: string, width: number): Plate[] => [
    strokes(colour, width, full, 'round'),
    polygons(
      colour,
      springs.map((spring) => dwindling(spring, width)),
    ),
  ];
  return [...water(bank, 8), ...water(bed, 5.6)];
}

export function roads(land: Landscape, [verge, surface]: Cased): Plate[] {
  const crossings = bridgesOf(land);
  return [
    strokes(verge, 8.6, land.roads, 'round'),
    strokes(surface, 6, land.roads, 'round'),
    polygons(
      '#ece3cf',
      crossings.map((bridge) => oblong(bridge, 19, 11)),
    ),
    strokes('#463826', 2, crossings.flatMap(parapets), 'round'),
  ];
}

/** 4.3: one in each stream hex that has a road, lying along the road. */
function bridgesOf({ survey, roads: lines }: Landscape): Station[] {
  const ends = lines.flatMap((line) => [...segments(line.slice(0, 2)), ...segments(line.slice(-2).reverse())]);
  return survey.hexes
    .filter((hex) => hex.terrain === 'stream' && hex.roadTo.length > 0)
    .map(centreOf)
    .flatMap((centre) => {
      const approach = cheapest(ends, ([end]) => distance(end, centre));
      return approach ? facing(centre, heading(...approach)) : [];
    });
}

function parapets(bridge: Station): Line[] {
  return [-1, 1].map((side) => [
    beside(bridge, -13, side * 9.5),
    beside(bridge, -9, side * 5.8),
    beside(bridge, 9, side * 5.8),
    beside(bridge, 13, side * 9.5),
  ]);
}

function dwindling({ line }: Reach, width: number): Line {
  return ribbon(stations(line, 2), (_, share) => width * (1 - share ** 2));
}
