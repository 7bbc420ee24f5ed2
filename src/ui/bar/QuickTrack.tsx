import type { ReactElement } from 'react';
import { quickOf, rulesOf } from '../../modules/quick/battle.ts';
import type { Position } from '../../rules/state.ts';
import { SIDES, type Side } from '../../scenario/vocabulary.ts';
import { tallyOf } from '../../words/modules/quick-score.ts';
import { counted } from '../../words/terms.ts';
import { steps } from '../counters/shapes.ts';
import { ShellPicture } from './pictures.tsx';
import './quick-track.css';

/** A chevron for each order: full while it is in hand, and hollow once it is given. */
function Orders({ position }: { position: Position }): ReactElement {
  const { ordersLeft } = quickOf(position);
  const words = `${counted(ordersLeft, 'order')} left`;
  return (
    <span className="quick-orders" role="img" aria-label={words} title={words}>
      {steps(rulesOf(position).orders, 0, 1).map((place) => (
        <svg key={place} viewBox="0 0 10 14" aria-hidden="true" data-given={place >= ordersLeft}>
          <path d="M1 1h4l4 6-4 6H1l4-6z" />
        </svg>
      ))}
    </span>
  );
}

function Camp({ position, side }: { position: Position; side: Side }): ReactElement {
  const { scenario, state } = position;
  const isActing = state.phase === `${side}.orders` && !state.result;
  const [[figure, words], hasBarrage] = [tallyOf(position, side), quickOf(position).hasBarrage[side]];
  const barrage = hasBarrage ? 'Barrage in hand' : 'Barrage fired';
  return (
    <li className={`quick-camp quick-camp-${side}`} aria-current={isActing ? 'step' : undefined}>
      <span className="quick-camp-name">{scenario.sides[side]}</span>
      {isActing ? <Orders position={position} /> : <span className="quick-orders" />}
      <span className="quick-tally">
        <b>{figure}</b> {words}
      </span>
      <span className="quick-barrage" role="img" aria-label={barrage} title={barrage} data-fired={!hasBarrage}>
        <ShellPicture />
      </span>
    </li>
  );
}

/** Section 18: whose turn it is and its orders, with each side's count and barrage. */
export function QuickTrack({ position }: { position: Position }): ReactElement {
  return (
    <ul className="quick-track" aria-label="The battle">
      {SIDES.map((side) => (
        <Camp key={side} {...{ position, side }} />
      ))}
    </ul>
  );
}
