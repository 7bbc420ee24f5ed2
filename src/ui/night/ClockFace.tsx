import { type ReactElement, useEffect, useState } from 'react';
import type { Bulletin } from '../../night/bulletin.ts';
import { elapsedOn } from '../../night/clock.ts';
import type { Link } from './link.ts';

const TICK_MS = 250;

function minutesAndSeconds(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

/** The time left for a shot or a phase; with no limit, the time that the phase has taken. */
export function ClockFace({ link, bulletin }: { link: Link; bulletin: Bulletin }): ReactElement {
  const { clock, shotClock, rules } = bulletin;
  const [, tick] = useState(0);
  const taken = Math.max(Math.floor(elapsedOn(shotClock ?? clock, Date.now() + link.snapshot().clockOffset) / 1000), 0);
  useEffect(() => {
    const ticking = setInterval(() => tick(Math.floor(Date.now() / TICK_MS)), TICK_MS);
    return () => clearInterval(ticking);
  }, []);

  const limit = shotClock ? rules.shotSeconds : rules.phaseSeconds;
  const isOver = limit !== null && taken > limit && !shotClock;
  const label = rules.isPaused
    ? 'Paused'
    : shotClock
      ? bulletin.state.pending[0]?.kind === 'cover'
        ? 'To decide'
        : 'To fire'
      : limit === null
        ? bulletin.state.bag?.drawn
          ? 'This token'
          : 'This phase'
        : isOver
          ? 'Over time'
          : 'Time left';
  const seconds = limit === null ? taken : isOver ? taken - limit : Math.max(limit - taken, 0);
  return (
    <p className={isOver || shotClock ? 'clock clock-urgent' : 'clock'} role="timer">
      <small>{label}</small> <b>{minutesAndSeconds(seconds)}</b>
    </p>
  );
}
