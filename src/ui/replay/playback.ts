import { useEffect, useMemo, useState } from 'react';
import type { Replay, Stride } from '../../game/replay.ts';
import type { Die } from '../../rules/dice.ts';
import type { GameEvent } from '../../rules/events.ts';
import type { Position } from '../../rules/state.ts';
import { READ_THE_DIE, timeToShow } from '../../table/tempo.ts';
import { Pace } from '../session/pace.ts';
import type { Showing } from '../session/snapshot.ts';

/** Even with animation off, a replay that plays by itself must be slow enough to watch. */
const LEAST_DWELL = 160;

export interface Playback {
  readonly replay: Replay;
  readonly index: number;
  /** What the step on show brought about. Nothing, while it stands before a die that follows another. */
  readonly events: readonly GameEvent[];
  readonly showing: Showing;
  readonly isPlaying: boolean;
  /** The face being tried in place of the one that fell. */
  readonly supposed: Die | null;
  goTo(index: number): void;
  step(stride: Stride, direction: 1 | -1): void;
  togglePlaying(): void;
  suppose(face: Die | null): void;
}

/** The place is a number of the game's steps, so it stays put when the viewer changes. */
interface Place {
  readonly length: number;
  /** It was reached by one step forward, which is acted out. */
  readonly isActed: boolean;
  /** Between two dice, it stops once more to show the chances of the second. */
  readonly isPoised?: boolean;
  readonly supposed?: Die;
}

/** The map marks the attack that a die settled, and not the one that waits for the next. */
function marked(position: Position, before: Position, events: readonly GameEvent[]): Position {
  if (!events.some(({ type }) => type === 'attack-resolved')) return position;
  return { ...position, state: { ...position.state, pending: before.state.pending.slice(0, 1) } };
}

function stepAt(
  replay: Replay,
  index: number,
  { isActed, isPoised, supposed }: Place,
): Pick<Playback, 'events' | 'showing'> {
  const frame = replay.frame(index);
  const fell = isPoised ? null : replay.dieAt(index);
  const real = { position: replay.positionAt(index), events: isPoised ? [] : frame.events };
  const { position, events } = supposed && fell ? replay.supposing(index, supposed) : real;
  const before = replay.positionBefore(index);
  const awaited = replay.dieAt(index + 1) ? { position, die: null, isAwaited: true } : null;
  const showing: Showing = {
    position: marked(position, before, events),
    events: [...replay.events.slice(0, frame.seen - real.events.length), ...events],
    beat: {
      before,
      events: isActed ? events : [],
      ms: isActed ? new Pace().of(timeToShow(events)) : 0,
      unprompted: true,
    },
    ask: null,
    roll: fell ? { position: before, die: supposed ?? fell } : awaited,
  };
  return { events, showing };
}

/** Where a replay stands, starting after `from` steps, and the means to move through it. */
export function usePlayback(replay: Replay, from: number, startsPlaying: boolean): Playback {
  const [place, setPlace] = useState<Place>({ length: from, isActed: false });
  const [wantsToPlay, setPlaying] = useState(startsPlaying);
  const index = replay.frameAfter(place.length);
  const isPlaying = wantsToPlay && index < replay.last;
  const { events, showing } = useMemo(() => stepAt(replay, index, place), [replay, index, place]);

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
  const isBetweenDice = (at: number): boolean => replay.dieAt(at) !== null && replay.dieAt(at + 1) !== null;
  const step: Playback['step'] = (stride, direction) => {
    const to = replay.stepFrom(index, stride, direction);
    if (stride !== 'step') go(to);
    else if (direction === 1)
      go(isBetweenDice(index) && !place.isPoised ? index : to, { isPoised: isBetweenDice(index) && !place.isPoised });
    else go(place.isPoised ? index : to, { isPoised: !place.isPoised && isBetweenDice(to) });
  };
  return {
    replay,
    index,
    events,
    showing,
    isPlaying,
    supposed: place.supposed ?? null,
    goTo: (to) => go(to),
    step,
    togglePlaying() {
      if (index === replay.last) go(0);
      setPlaying(!isPlaying);
    },
    suppose: (face) => go(index, { isActed: true, supposed: face && face !== replay.dieAt(index) ? face : undefined }),
  };
}
