import type { ReactElement } from 'react';
import type { Position } from '../../rules/state.ts';
import { useTabletop } from '../board/tabletop.ts';
import { BagBar } from './BagBar.tsx';

/** The bag in a top bar, which follows the table's events. */
export function BagTrack({ position }: { position: Position }): ReactElement {
  return <BagBar position={position} events={useTabletop().snapshot.events} />;
}
