import { type ReactElement, useEffect } from 'react';
import type { Stride } from '../../game/replay.ts';
import type { Explained } from '../../words/explain.ts';
import { RollCard } from '../panel/RollCard.tsx';
import { usePlay } from '../play/play.ts';
import { useRouter } from '../router.ts';
import { Next, Reckoning } from './cards.tsx';
import { SequenceDiagram } from './SequenceDiagram.tsx';
import { useFreedArrows, useStepKeys } from './step-keys.ts';

/** A stop in a live game, told as a replay would tell it. */
export function StopCards({ stop }: { stop: Explained }): ReactElement {
  const { reveal } = usePlay();
  const { next, roll, hex } = stop;
  useFreedArrows(stop);
  useEffect(() => {
    if (stop.hex) reveal([stop.hex]);
  }, [stop, reveal]);
  return (
    <div className="stop" data-hex={hex}>
      {next && <Next next={next} />}
      {roll?.die && <RollCard roll={roll} brief />}
      {roll && <Reckoning roll={roll} />}
    </div>
  );
}

const ONWARD = [
  { stride: 'order', label: 'To the end of the order', keys: 'Full stop' },
  { stride: 'phase', label: 'To the end of the phase', keys: 'Shift+Right' },
] as const;

/** Under the board, so that a run of clicks on its main button never lands on an order. */
export function StepShelf({ onGoOn }: { onGoOn(stride: Stride): void }): ReactElement {
  const router = useRouter();
  const { snapshot, isStill } = usePlay();
  const { stop, position } = snapshot;
  const back = (): void => router.review('steps');
  useStepKeys('live', (stride, direction) => (direction === -1 ? back() : isStill || onGoOn(stride)));
  const isRollNext = stop?.roll?.die === null;
  return (
    <section className="step-shelf" aria-label="Step through">
      <SequenceDiagram position={stop?.roll?.position ?? position} />
      <div className="step-buttons">
        <button type="button" title="Look back in the replay (Left or Page Up)" onClick={back}>
          Back
        </button>
        {ONWARD.map(({ stride, label, keys }) => (
          <button key={stride} type="button" title={keys} disabled={isStill} onClick={() => onGoOn(stride)}>
            {label}
          </button>
        ))}
        <button
          type="button"
          className="primary"
          title="Right or Page Down"
          disabled={isStill}
          onClick={() => onGoOn('step')}
        >
          {isRollNext ? 'Roll the die' : 'Next step'}
        </button>
      </div>
    </section>
  );
}
