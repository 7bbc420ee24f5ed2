import { useEffect } from 'react';
import type { Showing } from '../session/snapshot.ts';
import { preferences } from '../storage/preferences.ts';

/** A game with the sound off never fetches its sounds, and one that cannot fetch them is silent. */
function ifWanted(play: (cues: typeof import('./cues.ts')) => void): void {
  if (preferences().sound) import('./cues.ts').then(play, () => {});
}

/** Sounds each die and each beat that is given time on the screen, if the player wants sound. */
export function useSound({ beat, roll }: Showing): void {
  useEffect(() => {
    if (beat.ms > 0) ifWanted(({ soundEvents }) => soundEvents(beat.events));
  }, [beat]);

  useEffect(() => {
    if (roll?.die === null) ifWanted(({ soundDice }) => soundDice());
  }, [roll]);
}
