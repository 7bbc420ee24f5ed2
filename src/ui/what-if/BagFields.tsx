import type { ReactElement } from 'react';
import { mayTakeCover, type Skirmish } from '../../what-if/skirmish.ts';
import { UNDER_THE_BAG } from './example.ts';
import { Tick } from './Tick.tsx';

interface BagFieldsProps {
  readonly skirmish: Skirmish;
  onChange(change: Partial<Skirmish>): void;
}

/** Section 16, under which elite units and snipers count too. */
export function BagFields({ skirmish, onChange }: BagFieldsProps): ReactElement {
  const { bag, manner } = skirmish;
  return (
    <div className="explorer-ticks">
      <Tick checked={bag !== null} onChange={(it) => onChange({ bag: it ? UNDER_THE_BAG : null })}>
        Under the bag
      </Tick>
      {bag && manner === 'direct' && (
        <Tick checked={bag.moved} onChange={(moved) => onChange({ bag: { ...bag, moved } })}>
          On the move
        </Tick>
      )}
      {bag && mayTakeCover(skirmish) && (
        <Tick checked={bag.down} onChange={(down) => onChange({ bag: { ...bag, down } })}>
          Target in cover
        </Tick>
      )}
    </div>
  );
}
