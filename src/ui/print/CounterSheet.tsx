import type { ReactElement } from 'react';
import { each, steps } from '../counters/shapes.ts';
import type { Block } from './counter-layout.ts';
import { Lines, Picture } from './Page.tsx';
import { mm, type Size } from './paper.ts';

/** How far a cut line runs on past the chits. */
const LEAD = 1.5;

function cutLinesOf({ top, rows }: Block, size: number): string {
  const across = each([...rows.entries()], ([row, { length }]) =>
    each([row, row + 1], (edge) => `M${-LEAD} ${top + edge * size}h${length * size + 2 * LEAD}`),
  );
  const down = each(steps((rows[0]?.length ?? 0) + 1, 0, 1), (column) => {
    const { length } = rows.filter((chits) => chits.length >= column);
    return `M${column * size} ${top - LEAD}v${length * size + 2 * LEAD}`;
  });
  return across + down;
}

interface CounterSheetProps {
  readonly blocks: readonly Block[];
  readonly room: Size;
  readonly size: number;
  readonly address?: string;
}

export function CounterSheet({ blocks, room, size, address }: CounterSheetProps): ReactElement {
  const cuts = each(blocks, (block) => cutLinesOf(block, size));
  return (
    <>
      <Picture address={address} size={room} />
      <Lines size={room}>
        <path className="print-casing" d={cuts} />
        <path className="print-hairline" d={cuts} />
      </Lines>
      {blocks.map(({ title, top }) => (
        <h2 key={top} className="print-group" style={{ top: mm(top - LEAD) }}>
          {title}
        </h2>
      ))}
    </>
  );
}
