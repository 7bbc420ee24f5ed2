import type { ReactElement } from 'react';
import type { UnitType } from '../../scenario/schema.ts';
import { CounterPicture } from '../counters/SpritePicture.tsx';
import { Segments } from '../kit/Segments.tsx';
import { IDLE, useEditing } from './editing.ts';
import { blankCounter, rosterOf } from './roster.ts';

export function SideChoice(): ReactElement {
  const { design, side, attend } = useEditing();
  return (
    <Segments legend="Side" value={side} labels={design.sides} onChange={(next) => attend({ ...IDLE, side: next })} />
  );
}

interface PaletteProps {
  /** The id of the type that is lit. */
  readonly chosen: string | null | undefined;
  onChoose(type: UnitType): void;
}

/** A counter for each type that the side may have. */
export function Palette({ chosen, onChoose }: PaletteProps): ReactElement {
  const { design, side } = useEditing();
  return (
    <div className="palette">
      {rosterOf(design)
        .filter((type) => type.side === side)
        .map((type) => (
          <button
            key={type.id}
            type="button"
            aria-label={type.name}
            title={type.name}
            aria-pressed={type.id === chosen}
            onClick={() => onChoose(type)}
          >
            <CounterPicture look={blankCounter(type)} size={44} />
          </button>
        ))}
    </div>
  );
}
