import type { Hexside } from '../hex/hexside.ts';
import type { HexId } from '../hex/id.ts';
import { BARRIERS, type Barrier } from '../scenario/hexsides.ts';
import { changeBarrier } from './hedges.ts';
import { boardOf } from './sketch.ts';
import type { Tool } from './tools.ts';

/** On a hex it changes nothing, but holds the map still and opens the hex's sides in the panel. */
function tracing(key: string, purpose: string, trace: NonNullable<Tool['trace']>): Tool {
  const hint = `Click a hexside, or drag along several, to ${purpose}. Enter lists a hex's sides.`;
  return { key, hint, trace, begin: () => () => {} };
}

function laying(barrier: Barrier, purpose: string): Tool {
  return tracing(barrier, purpose, (sheet, board, add) => changeBarrier(sheet, board, barrier, { add }));
}

export const HEDGE = laying('hedges', 'plant hedges');
export const WIRE = laying('wire', 'string wire');

export const NO_BARRIER = tracing('no barrier', 'take hedges and wire away', (sheet, board, clear) => {
  for (const barrier of BARRIERS) changeBarrier(sheet, board, barrier, { clear });
});

export const FIELD: Tool = {
  key: 'field',
  hint: 'Drag over the hexes of a field, and a hedge grows round them.',
  begin(design) {
    const board = boardOf(design);
    const field = new Set<HexId>();
    return (sheet, { id }) => {
      if (field.has(id)) return;
      field.add(id);
      const sides = (isInner: boolean): Hexside[] =>
        board.hex(id).neighbours.flatMap((next) => (field.has(next) === isInner ? board.hexside(id, next) : []));
      changeBarrier(sheet, board, 'hedges', { add: sides(false), clear: sides(true) });
    };
  },
};
