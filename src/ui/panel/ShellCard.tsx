import type { ReactElement } from 'react';
import { navalPointsLeft } from '../../rules/naval.ts';
import type { Position } from '../../rules/state.ts';
import { aiming, type Shellfire } from '../orders/draft.ts';
import { shellForecast } from '../orders/forecasts.ts';
import { gunsOf } from '../orders/offers.ts';
import { usePlay } from '../play/play.ts';
import { PreviewFacts } from './PreviewFacts.tsx';

/** Shellfire, aimed and waiting for the word. */
export function ShellCard({ position, order }: { position: Position; order: Shellfire }): ReactElement {
  const { act } = usePlay();
  const left = navalPointsLeft(position);
  const isFirstSalvo = position.state.thisPhase.naval.length === 0;
  return (
    <section className="card" aria-label="Shellfire">
      <h3>
        {gunsOf(position, order)} on {order.hex}
      </h3>
      {order.type === 'naval' && (
        <label className="slider">
          <span>
            <b>{order.points} points</b>
            {isFirstSalvo &&
              (order.points < left
                ? `, leaving ${left - order.points} for a second attack`
                : ', all that they have. Slide left to keep some for a second attack.')}
          </span>
          <input
            type="range"
            aria-label="Naval points"
            min={1}
            max={left}
            value={order.points}
            onChange={(event) => act({ draft: aiming({ ...order, points: event.target.valueAsNumber }) })}
          />
        </label>
      )}
      <PreviewFacts position={position} preview={{ kind: 'shells', ...shellForecast(position, order) }} linked />
    </section>
  );
}
