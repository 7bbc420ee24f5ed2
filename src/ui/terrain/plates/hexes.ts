import type { Hex } from '../../../scenario/board.ts';
import { centreOf, cornersOf, type Rect } from '../../board/geometry.ts';
import { type Line, segments, shift } from '../land/curves.ts';
import { grown, overlap, type Survey } from '../land/survey.ts';
import type { Country } from '../mats/country.ts';
import { type Caption, extentOf, lettering, type Typeface } from './lettering.ts';
import { type Disc, disc, discs, fromZoom, type Plate, polygons, strokes } from './plate.ts';

const ID: Typeface = {
  family: 'Barlow Condensed',
  style: '500',
  size: 9,
  spacing: 0.4,
  colour: 'rgb(58 50 38 / 0.72)',
  halo: 'rgb(248 244 228 / 0.55)',
};
const LEVEL_INK = 'rgb(122 78 34 / 0.8)';
export const IDS_FROM_ZOOM = 0.95;

/** Sides and centre dots. */
export function hexGridLines({ hexes }: Survey, { ink, width }: Country['woodedSides']): Plate[] {
  const sides = hexes.flatMap(ownSides);
  const wooded = hexes.filter((hex) => hex.terrain === 'woods').flatMap(ownSides);
  const dots = (radius: number): Disc[] => hexes.map((hex) => disc(centreOf(hex), radius));
  return [
    strokes('rgb(62 58 44 / 0.3)', 1.1, sides),
    strokes(ink, width, wooded),
    discs('rgb(252 249 236 / 0.7)', dots(3)),
    discs('rgb(58 50 38 / 0.8)', dots(1.8)),
  ];
}

/** When zoomed in, each hex's id and level, unless other lettering has `taken` the spot. */
export function hexLabels({ hexes, fences }: Survey, taken: readonly Rect[]): Plate[] {
  const aloof = fences.length > 0 ? 33.5 : 36;
  const crowded = taken.map((extent) => grown(extent, 4));
  const isClear = (caption: Caption): boolean => !crowded.some((extent) => overlap(extent, extentOf(ID, caption)));
  const ids = hexes.map((hex) => ({ ...shift(centreOf(hex), 0, -aloof), text: hex.id })).filter(isClear);
  const levels = hexes
    .filter((hex) => hex.level > 0)
    .map((hex) => ({ ...shift(centreOf(hex), 3.5, aloof), text: `${hex.level}` }))
    .filter(isClear);
  const peaks = levels.map((level) => [shift(level, -10, 2.8), shift(level, -6.8, -2.8), shift(level, -3.6, 2.8)]);
  return [
    fromZoom(IDS_FROM_ZOOM, () => lettering(ID, ids)),
    fromZoom(IDS_FROM_ZOOM, () => lettering({ ...ID, colour: LEVEL_INK }, levels)),
    fromZoom(IDS_FROM_ZOOM, () => polygons(LEVEL_INK, peaks)),
  ];
}

/** The three eastern sides, and any other that no neighbour will draw. */
function ownSides(hex: Hex): Line[] {
  const corners = cornersOf(hex);
  return segments([...corners, ...corners.slice(0, 1)]).filter((_, side) => side < 3 || hex.around[side] === null);
}
