import { ease } from '../land/chance.ts';
import { shift } from '../land/curves.ts';
import { EDGE, type Landscape } from '../land/landscape.ts';
import { clamp } from '../land/survey.ts';
import type { Cased, ReliefInks } from '../mats/country.ts';
import { type Plate, regions, strokes, wash } from './plate.ts';

/** Each level is a step darker than the one below, and is lit from the north-west. */
export function relief({ terraces }: Landscape, inks: ReliefInks): Plate[] {
  const [lowest] = terraces;
  if (!lowest) return [];
  const tint = `rgb(${inks.tint} / ${Math.min(0.19, 0.9 / terraces.length)})`;
  const height = lowest.map((_, at) => terraces.reduce((sum, terrace) => sum + steepened(terrace.at(at)), 0));
  const light = height.map((_, at) => height.at(shift(at, 5, 7)) - height.at(shift(at, -5, -7)));
  const formLines = terraces.flatMap((terrace) => [0.27, 0.38].flatMap((level) => terrace.contours(level)));
  return [
    ...terraces.map((terrace) => regions(tint, terrace.above(EDGE))),
    wash(light, (lit) =>
      lit > 0 ? [...inks.lit, Math.min(120, 300 * lit)] : [...inks.shaded, Math.min(78, -170 * lit)],
    ),
    strokes(inks.formLine, 0.8, formLines),
  ];
}

/** Printed over the trees, so that a wood's level can still be read. */
export function contourLines({ terraces }: Landscape, [casing, ink]: Cased): Plate[] {
  const lines = terraces.flatMap((terrace) => terrace.contours(EDGE));
  return [strokes(casing, 3.6, lines), strokes(ink, 1.7, lines)];
}

/** Gathers a terrace's rise into a bank just below its contour. */
function steepened(rise: number): number {
  return ease(clamp((rise - 0.14) / 0.56, 0, 1));
}
