import { InputError } from '../scenario/input-error.ts';
import { LESSON_FAULT, type Lesson } from './lesson.ts';
import { atScene, onward, type Place } from './tutor.ts';

/** Plays a lesson through by its own answers. Throws an InputError at the first step that cannot be played. */
export function rehearse(lesson: Lesson): void {
  for (let place: Place | null = atScene(lesson, 0); place; place = onward(place)) {
    if (place.cue.kind !== 'broken') continue;
    const path = `scenes[${place.scene}].steps[${place.step}]`;
    throw new InputError(LESSON_FAULT, [{ path, message: 'its orders are not legal, or do not reach its goal' }]);
  }
}
