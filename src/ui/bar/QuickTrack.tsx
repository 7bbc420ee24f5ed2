import type { ReactElement } from 'react';
import type { Position } from '../../rules/state.ts';

export function QuickTrack(_: { position: Position }): ReactElement | null {
  return null;
}
