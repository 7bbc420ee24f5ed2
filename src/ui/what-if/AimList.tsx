import { memo, type ReactElement } from 'react';
import { aimsFrom } from '../../ai/drift.ts';
import { westToEast } from '../../hex/grid.ts';
import type { HexId } from '../../hex/id.ts';
import { lineOfBoats } from '../../rules/boats.ts';
import type { Placed, Position } from '../../rules/state.ts';
import type { Aims } from '../../what-if/trials.ts';
import { Segments } from '../kit/Segments.tsx';

/** West to east. */
export function aimsOpenTo({ scenario: { board } }: Position, boat: Placed): HexId[] {
  return aimsFrom(board, boat.hex).sort((a, b) => westToEast(board.hex(a), board.hex(b)));
}

interface AimListProps {
  readonly position: Position;
  readonly aims: Aims;
  onAim(boat: Placed, hex: HexId): void;
  onMark(boat: string | null): void;
}

export const AimList = memo(function AimList({ position, aims, onAim, onMark }: AimListProps): ReactElement {
  return (
    <section className="aims">
      <h3 className="label">Each boat’s aim, from the west</h3>
      <ul onPointerLeave={() => onMark(null)}>
        {lineOfBoats(position).map((boat) => (
          <li key={boat.id} onPointerEnter={() => onMark(boat.id)} onFocus={() => onMark(boat.id)}>
            <Segments
              legend={boat.name}
              value={aims[boat.id] as HexId}
              labels={Object.fromEntries(aimsOpenTo(position, boat).map((hex) => [hex, hex]))}
              onChange={(hex) => onAim(boat, hex)}
            />
          </li>
        ))}
      </ul>
    </section>
  );
});
