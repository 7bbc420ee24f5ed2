import { Landscape } from '../land/landscape.ts';
import type { Survey } from '../land/survey.ts';
import { villagesOf } from '../land/villages.ts';
import type { Country } from '../mats/country.ts';
import { border } from './border.ts';
import { beach, sea } from './coast.ts';
import { berthsOf, compassAndScale } from './compass.ts';
import { hexGridLines, hexLabels } from './hexes.ts';
import { lettering } from './lettering.ts';
import { marsh } from './marsh.ts';
import { namesOf } from './names.ts';
import type { Plate } from './plate.ts';
import { contourLines, relief } from './relief.ts';
import { bluffGround, bluffs, cliffs } from './scarps.ts';
import { lanes, townGround } from './towns.ts';
import { roads, streams, waterMeadows } from './ways.ts';
import { woodlandFloor } from './woods.ts';

/** The whole map, in the order in which it is printed. `hexsides` draws what stands along them, which a game may alter. */
export function artworkOf(survey: Survey, country: Country, hexsides: Plate): Plate[] {
  const land = new Landscape(survey);
  const villages = villagesOf(land);
  const names = namesOf(land);
  const lettered = names.map(({ extent }) => extent);
  const berths = berthsOf(survey, lettered);
  const taken = [...lettered, berths.forRose, berths.forBar].filter((extent) => extent !== undefined);
  return [
    ...country.fields(land),
    ...waterMeadows(land, country.meadows),
    ...woodlandFloor(land, country.woodlandFloor),
    ...marsh(land, country.marsh),
    ...bluffGround(land, country.bluffGround),
    ...beach(land),
    ...townGround(land, country.townGround),
    ...bluffs(land),
    ...relief(land, country.relief),
    ...country.woods(land),
    ...contourLines(land, country.relief.contour),
    ...streams(land, country.stream),
    ...sea(land),
    ...cliffs(land),
    ...lanes(villages, country.lane),
    ...roads(land, country.road),
    ...country.buildings(villages),
    ...hexGridLines(survey),
    hexsides,
    ...hexLabels(survey, taken),
    ...names.map(({ face, caption }) => lettering(face, [caption])),
    ...border(survey),
    ...compassAndScale(survey, berths),
  ];
}
