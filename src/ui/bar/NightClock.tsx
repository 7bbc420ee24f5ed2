import type { CSSProperties, ReactElement } from 'react';
import { MINUTES_AN_ACTION, minutesLeft, reconOf } from '../../modules/recon/clock.ts';
import type { Position } from '../../rules/state.ts';
import { counted, timeWords } from '../../words/terms.ts';
import './night-clock.css';

/** With this many minutes left, the patrols had better be on their way home. */
const LATE = 30;

const TICKS = Array.from({ length: 12 }, (_, hour) => hour * 30);

/** The dark part of the dial is the night that is left, and the hand sweeps it away. */
function Dial({ gone }: { gone: number }): ReactElement {
  return (
    <svg className="night-dial" viewBox="-11 -11 22 22" aria-hidden="true">
      <circle r="10" fill="#e9b873" stroke="#e6c474" strokeWidth="1.4" />
      <circle
        r="4.7"
        fill="none"
        stroke="#16234a"
        strokeWidth="9.4"
        pathLength="1"
        strokeDasharray={`${1 - gone} 1`}
        transform="scale(-1 1) rotate(-90)"
      />
      {TICKS.map((angle) => (
        <path key={angle} d="M0-9v1.5" stroke="#f6f1e4" strokeWidth="0.6" transform={`rotate(${angle})`} />
      ))}
      <path d="M0 1.5V-8" stroke="#fff" strokeWidth="1.1" strokeLinecap="round" transform={`rotate(${360 * gone})`} />
      <circle r="1.2" fill="#fff" />
    </svg>
  );
}

/** 15.2: the time left until dawn. */
export function NightClock({ position }: { position: Position }): ReactElement {
  const left = Math.max(minutesLeft(position), 0);
  const gone = 1 - left / (left + reconOf(position).minutes);
  return (
    <section className={left <= LATE ? 'night-clock night-clock-late' : 'night-clock'} aria-label="The night">
      <Dial gone={gone} />
      <p role="status">
        <b>{timeWords(left)}</b> <span>until dawn</span>
      </p>
      <div className="night-sky" style={{ '--gone': gone } as CSSProperties} aria-hidden="true">
        <svg viewBox="-6 -6 12 12" aria-hidden="true">
          <path d="M1.5-5A5.2 5.2 0 1 0 5 2.5 4.6 4.6 0 0 1 1.5-5z" fill="#f6f1e4" />
        </svg>
      </div>
      <p className="night-actions">
        {counted(Math.floor(left / MINUTES_AN_ACTION), 'move or try', 'moves or tries')} left
      </p>
    </section>
  );
}
