import { readdirSync } from 'node:fs';
import { readLesson } from '../../src/cli/files.ts';
import { onward, type Place } from '../../src/lesson/tutor.ts';

const lessonsIn = (folder: string) =>
  readdirSync(folder)
    .filter((file) => file.endsWith('.yaml'))
    .map((file) => readLesson(`${folder}/${file}`));

export const COURSE = lessonsIn('lessons');
export const BEYOND = lessonsIn('lessons/beyond');

/** Lets everything happen that needs no learner. */
export function rested(from: Place): Place {
  let place = from;
  while (place.cue.kind === 'automatic' || place.cue.kind === 'roll') place = onward(place) as Place;
  return place;
}
