import { useEffect, useMemo, useState } from 'react';
import type { Place, Replay, Stride } from '../../game/replay.ts';
import { READ_THE_DIE, timeToShow } from '../../table/tempo.ts';
import { type ExplainedStep, explainedAt } from '../../words/explain.ts';
import { Pace } from '../session/pace.ts';
import type { Showing } from '../session/snapshot.ts';

/** Even with animation off, a replay that plays by itself must be slow enough to watch. */
const LEAST_DWELL = 160;

export interface Playback extends Pick<ExplainedStep, 'events' | 'next' | 'hex'> {
  readonly replay: Replay;
  readonly place: Place;
  readonly index: number;
  readonly showing: Showing;
  readonly isPlaying: boolean;
  /** The face being tried in place of the one that fell. */
  readonly supposed: number | null;
  /** Where a step forward from the end leads, if anywhere. */
  readonly onEnd?: () => void;
  goTo(index: number): void;
  step(stride: Stride, direction: 1 | -1): void;
  togglePlaying(): void;
  suppose(face: number | null): void;
}

function stepAt(replay: Replay, place: Place): Pick<Playback, 'events' | 'next' | 'hex' | 'showing'> {
  const frame = replay.frame(replay.frameAfter(place.length));
  const { position, before, events, roll, next, hex } = explainedAt(replay, place);
  const acted = place.isActed ? events : [];
  const showing: Showing = {
    position,
    events: [...replay.events.slice(0, frame.seen - (place.isPoised ? 0 : frame.events.length)), ...events],
    beat: { before, events: acted, ms: new Pace().of(timeToShow(acted)), unprompted: true },
    ask: null,
    roll,
  };
  return { events, next, hex, showing };
}

/** Where a replay stands, starting at a place or after a number of steps, and the means to move through it. */
export function usePlayback(
  replay: Replay,
  from: Place | number,
  startsPlaying: boolean,
  onEnd?: () => void,
): Playback {
  const [place, setPlace] = useState<Place>(typeof from === 'number' ? { length: from } : from);
  const [wantsToPlay, setPlaying] = useState(startsPlaying);
  const index = replay.frameAfter(place.length);
  const isPlaying = wantsToPlay && index < replay.last;
  const shown = useMemo(() => stepAt(replay, place), [replay, place]);
  const { showing } = shown;

  useEffect(() => {
    if (!isPlaying) return;
    const dwell = showing.beat.ms + LEAST_DWELL + (showing.roll ? new Pace().of(READ_THE_DIE) : 0);
    const next = setTimeout(() => setPlace({ length: replay.frame(index + 1).history.length, isActed: true }), dwell);
    return () => clearTimeout(next);
  }, [isPlaying, replay, index, showing]);

  const go = (to: number, how: Partial<Place> = {}): void => {
    setPlaying(false);
    setPlace({ length: replay.frame(to).history.length, isActed: to === index + 1, ...how });
  };
  const step: Playback['step'] = (stride, direction) => {
    const to = replay.stepFrom(index, stride, direction);
    const poises = replay.isBetweenDice(index) && !place.isPoised;
    if (onEnd && direction === 1 && index === replay.last) onEnd();
    else if (stride !== 'step') go(to);
    else if (direction === 1) go(poises ? index : to, { isPoised: poises });
    else go(place.isPoised ? index : to, { isPoised: !place.isPoised && replay.isBetweenDice(to) });
  };
  return {
    ...shown,
    replay,
    place,
    index,
    isPlaying,
    supposed: place.supposed ?? null,
    onEnd,
    goTo: (to) => go(to),
    step,
    togglePlaying() {
      if (index === replay.last) go(0);
      setPlaying(!isPlaying);
    },
    suppose: (face) => go(index, { isActed: true, supposed: face && face !== replay.dieAt(index) ? face : undefined }),
  };
}
