import { useEffect, useMemo, useState } from 'react';
import type { Replay, Stride } from '../../game/replay.ts';
import type { Die } from '../../rules/dice.ts';
import { READ_THE_DIE, timeToShow } from '../../table/tempo.ts';
import { Pace } from '../session/pace.ts';
import type { Showing } from '../session/snapshot.ts';

/** Even with animation off, a replay that plays by itself must be slow enough to watch. */
const LEAST_DWELL = 160;

export interface Playback {
  readonly replay: Replay;
  readonly index: number;
  readonly showing: Showing;
  readonly isPlaying: boolean;
  goTo(index: number): void;
  step(stride: Stride, direction: 1 | -1): void;
  togglePlaying(): void;
}

/** The place is a number of the game's steps, so it stays put when the viewer changes. */
interface Place {
  readonly length: number;
  /** It was reached by one order forward, which is acted out. */
  readonly isActed: boolean;
}

function showingOf(replay: Replay, index: number, isActed: boolean): Showing {
  const { events, seen, history } = replay.frame(index);
  const before = replay.positionBefore(index);
  const die: Die | undefined = events.find((event) => 'die' in event)?.die;
  const position = replay.positionAt(index);
  // The map marks the attack that this die settled, and not the one that waits for the next.
  const settled = events.some(({ type }) => type === 'attack-resolved') ? before.state.pending.slice(0, 1) : null;
  return {
    position: settled ? { ...position, state: { ...position.state, pending: settled } } : position,
    events: replay.events.slice(0, seen),
    beat: {
      before,
      events: isActed ? events : [],
      ms: isActed ? new Pace().of(timeToShow(events)) : 0,
      unprompted: true,
    },
    ask: null,
    roll: die && history.step.seat === 'dice' ? { position: before, die } : null,
  };
}

/** Where a replay stands, starting after `from` steps, and the means to move through it. */
export function usePlayback(replay: Replay, from: number, startsPlaying: boolean): Playback {
  const [{ length, isActed }, setPlace] = useState<Place>({ length: from, isActed: false });
  const [wantsToPlay, setPlaying] = useState(startsPlaying);
  const index = replay.frameAfter(length);
  const isPlaying = wantsToPlay && index < replay.last;
  const showing = useMemo(() => showingOf(replay, index, isActed), [replay, index, isActed]);

  useEffect(() => {
    if (!isPlaying) return;
    const dwell = showing.beat.ms + LEAST_DWELL + (showing.roll ? new Pace().of(READ_THE_DIE) : 0);
    const next = setTimeout(() => setPlace({ length: replay.frame(index + 1).history.length, isActed: true }), dwell);
    return () => clearTimeout(next);
  }, [isPlaying, replay, index, showing]);

  const goTo = (to: number): void => {
    setPlaying(false);
    if (to !== index) setPlace({ length: replay.frame(to).history.length, isActed: to === index + 1 });
  };
  return {
    replay,
    index,
    showing,
    isPlaying,
    goTo,
    step: (stride, direction) => goTo(replay.stepFrom(index, stride, direction)),
    togglePlaying() {
      if (index === replay.last) goTo(0);
      setPlaying(!isPlaying);
    },
  };
}
