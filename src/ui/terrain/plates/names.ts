import type { Point } from '../../../hex/grid.ts';
import type { Place } from '../../../scenario/schema.ts';
import type { Terrain } from '../../../scenario/vocabulary.ts';
import { centreOf, HEX_WIDTH, type Rect } from '../../board/geometry.ts';
import { cheapest, distance, shift, steps } from '../land/curves.ts';
import type { Landscape } from '../land/landscape.ts';
import { clamp, grown, nearestHex, overlap, ROW_HEIGHT, type Survey } from '../land/survey.ts';
import { type Caption, extentOf, type Typeface } from './lettering.ts';

export interface Name {
  readonly face: Typeface;
  readonly caption: Caption;
  readonly extent: Rect;
}

const HALO = 'rgb(248 244 228 / 0.88)';
const FACES: Record<Place['kind'], Typeface> = {
  beach: { family: 'Spectral', style: '600', size: 50, spacing: 26, colour: 'rgb(34 74 100 / 0.8)' },
  town: { family: 'Spectral', style: '600', size: 23, spacing: 0.6, colour: '#2c251b', halo: HALO },
  feature: { family: 'Spectral', style: 'italic 500', size: 19, spacing: 0.3, colour: '#4a3b27', halo: HALO },
  water: { family: 'Spectral', style: 'italic 500', size: 19, spacing: 1.2, colour: '#27607d', halo: HALO },
};
const OPEN_SEA: Typeface = { family: 'Spectral', style: 'italic 500', size: 30, spacing: 7, colour: '#3b6f8c' };

/** How much it matters when a name covers each terrain, in board units that it would go to avoid it. */
const CLUTTER: Record<Terrain, number> = {
  sea: 0,
  clear: 0,
  beach: 5,
  marsh: 15,
  stream: 20,
  woods: 70,
  bluff: 60,
  town: 220,
};
const ON_A_ROAD = 70;
const OVER_A_FENCE = 25;

/**
 * Every name lies along the gap between two rows of hexes, where no counter hides it, and as near its place as it
 * can without covering a village or another name. A beach's name stands out to sea, clear of the landing craft.
 */
export function namesOf(land: Landscape): Name[] {
  const { survey, ways } = land;
  const towns = land.cover('town');
  const clutterAt = (at: Point): number =>
    CLUTTER[towns.at(at) > 0.3 ? 'town' : nearestHex(survey, at).terrain] + (ways.isFree(at, 6) ? 0 : ON_A_ROAD);
  const names: Name[] = [];
  for (const place of survey.places) {
    const hex = survey.byId.get(place.hex);
    if (!hex) continue;
    const centre = centreOf(hex);
    const isBeach = place.kind === 'beach';
    const face = place.kind === 'water' && hex.terrain === 'sea' ? OPEN_SEA : FACES[place.kind];
    const text = isBeach ? place.name.toUpperCase() : place.name;
    const candidates = spotsAround(centre, isBeach ? 3 : 1).map((spot) =>
      framed(survey.frame, face, { ...spot, text }),
    );
    const name = cheapest(candidates, ({ caption, extent }) => {
      const clashes = names.filter((other) => overlap(grown(other.extent, 10), extent)).length;
      const clutter = meanAlong(extent, (at) => (isBeach ? inshore(survey, at) : clutterAt(at)));
      const fences = survey.fences.filter((at) => overlap(extent, { ...at, width: 0, height: 0 })).length;
      return 1000 * clashes + OVER_A_FENCE * fences + clutter + 0.5 * distance(caption, centre);
    });
    if (name) names.push(name);
  }
  return names;
}

function spotsAround(centre: Point, rows: number): Point[] {
  const gaps = steps(rows).flatMap((row) => [row + 0.5, -row - 0.5]);
  const shifts = [0, 0.5, -0.5, 1, -1, 1.5, -1.5];
  return gaps.flatMap((gap) => shifts.map((east) => shift(centre, east * HEX_WIDTH, gap * ROW_HEIGHT)));
}

function framed(frame: Rect, face: Typeface, wanted: Caption): Name {
  const { width, height } = extentOf(face, wanted);
  const inside = grown(frame, -0.4 * face.size);
  const caption = {
    text: wanted.text,
    x: clamp(wanted.x, inside.x + width / 2, inside.x + inside.width - width / 2),
    y: clamp(wanted.y, inside.y + height / 2, inside.y + inside.height - height / 2),
  };
  return { face, caption, extent: extentOf(face, caption) };
}

function inshore(survey: Survey, at: Point): number {
  const { terrain, neighbours } = nearestHex(survey, at);
  if (terrain !== 'sea') return 400;
  return neighbours.some((id) => survey.byId.get(id)?.terrain !== 'sea') ? 150 : 0;
}

function meanAlong({ x, y, width, height }: Rect, costAt: (at: Point) => number): number {
  const samples = steps(14).map((step) => ({ x: x + (width * step) / 13, y: y + height * (step % 2) }));
  return samples.reduce((sum, at) => sum + costAt(at), 0) / samples.length;
}
