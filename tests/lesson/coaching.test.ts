import { expect, it } from 'vitest';
import { hintsFor } from '../../src/lesson/coaching.ts';
import type { Lesson } from '../../src/lesson/lesson.ts';
import { atScene, onward, type Place } from '../../src/lesson/tutor.ts';
import { COURSE, rested } from '../support/pupil.ts';

it.each([
  [3, 0, 0, /^Keep the boats away/],
  [3, 0, 3, /^Aim one hex west/],
  [5, 1, 0, /^Sherman and Centaur can fire at Grenadiers at 2-1/],
  [7, 0, 0, /^The ships cost you nothing.*Try D6/],
  [8, 0, 1, /^Whoever fires now gives up their next turn/],
  [9, 0, 1, /^AVRE can demolish the block/],
  [9, 0, 2, /^Send Crab into the mines in D[34]/],
  [9, 0, 3, /^Crab is in the mines/],
  [10, 0, 3, /^You can assault D7 at 1-2/],
  [10, 0, 4, /can reach The fort, which is worth 2 points/],
  [10, 1, 0, /^AVRE hits only from the next hex/],
])('the first hint in lesson %i, scene %i, step %i', (lesson, scene, step, hint) => {
  let place = rested(atScene(COURSE[lesson - 1] as Lesson, scene));
  while (place.step < step) place = rested(onward(place) as Place);
  expect(hintsFor(place.game.position)[0]?.text).toMatch(hint);
});
