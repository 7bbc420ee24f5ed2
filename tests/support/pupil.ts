import { readdirSync } from 'node:fs';
import { readLesson } from '../../src/cli/files.ts';
import { onward, type Place } from '../../src/lesson/tutor.ts';

export const COURSE = readdirSync('lessons').map((file) => readLesson(`lessons/${file}`));

/** Lets everything happen that needs no learner. */
export function rested(from: Place): Place {
  let place = from;
  while (place.cue.kind === 'automatic' || place.cue.kind === 'roll') place = onward(place) as Place;
  return place;
}
