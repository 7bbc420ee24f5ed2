import { Landscape } from '../land/landscape.ts';
import type { Survey } from '../land/survey.ts';
import { villagesOf } from '../land/villages.ts';
import { border } from './border.ts';
import { beach, sea } from './coast.ts';
import { berthsOf, compassAndScale } from './compass.ts';
import { farmland } from './farmland.ts';
import { hexGridLines, hexLabels } from './hexes.ts';
import { lettering } from './lettering.ts';
import { marsh } from './marsh.ts';
import { namesOf } from './names.ts';
import type { Plate } from './plate.ts';
import { contourLines, relief } from './relief.ts';
import { bluffGround, bluffs, cliffs } from './scarps.ts';
import { buildings, lanes, townGround } from './towns.ts';
import { roads, streams, waterMeadows } from './ways.ts';
import { woodlandFloor, woods } from './woods.ts';

/** The whole map, in the order in which it is printed. `hexsides` draws what stands along them, which a game may alter. */
export function artworkOf(survey: Survey, hexsides: Plate): Plate[] {
  const land = new Landscape(survey);
  const villages = villagesOf(land);
  const names = namesOf(land);
  const lettered = names.map(({ extent }) => extent);
  const berths = berthsOf(survey, lettered);
  const taken = [...lettered, berths.forRose, berths.forBar].filter((extent) => extent !== undefined);
  return [
    ...farmland(land),
    ...waterMeadows(land),
    ...woodlandFloor(land),
    ...marsh(land),
    ...bluffGround(land),
    ...beach(land),
    ...townGround(land),
    ...bluffs(land),
    ...relief(land),
    ...woods(land),
    ...contourLines(land),
    ...streams(land),
    ...sea(land),
    ...cliffs(land),
    ...lanes(villages),
    ...roads(land),
    ...buildings(villages),
    ...hexGridLines(survey),
    hexsides,
    ...hexLabels(survey, taken),
    ...names.map(({ face, caption }) => lettering(face, [caption])),
    ...border(survey),
    ...compassAndScale(survey, berths),
  ];
}
