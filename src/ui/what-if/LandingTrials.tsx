import type { ReactElement } from 'react';
import type { Position } from '../../rules/state.ts';
import { Sheet } from '../kit/Sheet.tsx';
import { Trials } from './Trials.tsx';

interface LandingTrialsProps {
  /** As the viewer knows it, and one that `hasWave`. */
  readonly position: Position;
  onClose(): void;
}

export function LandingTrials({ position, onClose }: LandingTrialsProps): ReactElement {
  return (
    <Sheet title="Land this wave 1,000 times" className="what-if trials" onClose={onClose}>
      <Trials known={position} />
    </Sheet>
  );
}
