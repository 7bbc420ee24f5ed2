import { memo, type ReactElement, useMemo } from 'react';
import type { HexId } from '../../hex/id.ts';
import { screenBetween } from '../../modules/rule-hooks.ts';
import { blockersBetween, sees } from '../../rules/sight.ts';
import type { Board } from '../../scenario/board.ts';
import { endsOf } from './geometry.ts';
import { INKS } from './inks.ts';
import { Edge, Pointing, Region, Ring } from './shapes.tsx';

/** Shades all that a hex cannot see. */
export const DeadGround = memo(function DeadGround({ board, from }: { board: Board; from: HexId }): ReactElement {
  const hidden = useMemo(() => board.hexes.filter(({ id }) => !sees(board, from, id)), [board, from]);
  return (
    <>
      <Region hexes={hidden} wash={INKS.shade} ink={INKS.dark} />
      <Ring hex={board.hex(from)} ink={INKS.picked} width={5} />
    </>
  );
});

export function SightLine({ board, from, to }: { board: Board; from: HexId; to: HexId }): ReactElement {
  const blockers = blockersBetween(board, from, to);
  const hedge = screenBetween(board, board.hex(from), board.hex(to))?.hexside;
  const isClear = sees(board, from, to);
  return (
    <>
      {blockers.map((hex) => (
        <Ring key={hex.id} hex={hex} ink={INKS.danger} width={3} />
      ))}
      {hedge && <Edge ends={endsOf(board, hedge)} ink={INKS.danger} width={6} />}
      <Pointing
        through={[board.hex(from), board.hex(to)]}
        ink={isClear ? INKS.friendly : INKS.danger}
        width={3}
        dashed={!isClear}
        short={0}
      />
    </>
  );
}
