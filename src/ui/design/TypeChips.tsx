import type { ReactElement } from 'react';
import { CounterPicture } from '../counters/SpritePicture.tsx';
import { Icon } from '../kit/Icon.tsx';
import { useEditing } from './editing.ts';
import { blankCounter } from './roster.ts';

interface TypeChipsProps {
  readonly ids: readonly string[];
  labelOf(id: string, place: number): string;
  onRemove(place: number): void;
}

/** A list of unit types, from which a click takes one away. */
export function TypeChips({ ids, labelOf, onRemove }: TypeChipsProps): ReactElement {
  const { unitTypes } = useEditing().design;
  return (
    <ul className="type-chips">
      {[...ids.entries()].map(([place, id]) => {
        const type = unitTypes.find((it) => it.id === id);
        return (
          <li key={place}>
            <button type="button" aria-label={`Remove ${labelOf(id, place)}`} onClick={() => onRemove(place)}>
              {type && <CounterPicture look={blankCounter(type)} size={28} />}
              {labelOf(id, place)}
              <Icon name="close" />
            </button>
          </li>
        );
      })}
    </ul>
  );
}
