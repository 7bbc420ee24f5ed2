import type { ComponentProps, ReactElement } from 'react';
import type { Position, Unit } from '../../rules/state.ts';
import { conditionOf } from '../../words/describe.ts';
import { lookOf } from '../board/looks.ts';
import { CounterPicture } from '../counters/SpritePicture.tsx';

interface UnitRowProps extends ComponentProps<'button'> {
  readonly position: Position;
  readonly unit: Unit;
  /** In place of its hex and condition. */
  readonly note?: string;
}

/** A unit in a list, as a button. */
export function UnitRow({ position, unit, note, children, ...button }: UnitRowProps): ReactElement {
  return (
    <li>
      <button type="button" className="row" data-unit={unit.id} {...button}>
        <CounterPicture look={lookOf(position, unit)} size={30} />
        <span>
          {children ?? unit.name}
          <small>{note ?? [unit.hex, ...conditionOf(position, unit)].filter(Boolean).join(' · ')}</small>
        </span>
      </button>
    </li>
  );
}
