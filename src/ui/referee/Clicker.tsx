import type { ReactElement } from 'react';
import { useFreedArrows, useStepKeys } from '../replay/step-keys.ts';
import { useDesk } from './desk.ts';

/** While the projector teaches, the referee's clicker goes on from each stop, or looks back. */
export function Clicker({ onBack }: { onBack(): void }): ReactElement | null {
  const { session, following } = useDesk();
  const { cue } = following.bulletin;
  const goOn = (): unknown => cue && session.answer((token) => ({ type: 'go-on', token }));
  useStepKeys('live', (_, direction) => (direction === 1 ? goOn() : onBack()));
  useFreedArrows(cue);
  if (!cue) return null;
  return (
    <button type="button" className="primary" title="Right or Page Down" onClick={goOn}>
      {cue === 'before' ? 'Roll the die' : 'Next step'}
    </button>
  );
}
