import type { Point } from '../../../hex/grid.ts';
import { between, chance, noise } from '../land/chance.ts';
import { beside, facing, type Line, ribbon, stations, steps } from '../land/curves.ts';
import type { Landscape } from '../land/landscape.ts';

/** The way that the crests run, across a wind from the north-west. */
const LIE = -0.42;

/** Wind-blown crests of snow or sand, which gather in some places and leave others bare. */
export function crestsOn(land: Landscape, spacing: number): Line[] {
  const isDrifted = (at: Point): boolean => noise(at, 170, 201) + 0.5 > 1.5 * chance(at, 202);
  return land
    .scatter('clear', spacing)
    .filter(isDrifted)
    .map((at) => {
      const middle = facing(at, LIE + 0.45 * noise(at, 240, 203));
      const [half, bow] = [between(0.5, 1.1, at, 204) * spacing, between(0.08, 0.22, at, 205) * spacing];
      return steps(13).map((step) => {
        const along = step / 6 - 1;
        return beside(middle, half * along, bow * (along ** 2 + 0.4 * Math.sin(4 * along + at.x)));
      });
    });
}

/** The slope to one side of a crest, `depth` wide at its middle: to leeward, or if that is negative to windward. */
export function slopeOf(crest: Line, depth: number): Line {
  const spine = stations(crest, 2.5);
  const swell = (share: number): number => Math.sin(Math.PI * share) ** 1.5;
  return ribbon(
    spine.map((at, step) => facing(beside(at, 0, (depth * swell(step / spine.length)) / 2), at.heading)),
    (_, share) => depth * swell(share * (1 - 1 / spine.length)),
  );
}
