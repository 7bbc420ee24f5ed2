import { type ComponentProps, type PointerEvent, useRef, useState } from 'react';
import type { Point } from '../../hex/grid.ts';
import type { Hexside } from '../../hex/hexside.ts';
import type { Board } from '../../scenario/board.ts';
import { hexsideNear, hexsidesAlong } from '../../scenario/tracing.ts';
import { HEX_RADIUS } from '../board/geometry.ts';
import type { Viewport } from '../board/viewport.ts';
import { useEditing } from './editing.ts';

/** In hex radii. A press that moves less is a click, or the first finger of a pinch. */
const TREMOR = 0.3;

/** In hex radii. A drag that begins or ends this near the middle of a hexside takes it in. */
const GRIP = 0.25;

interface Trace {
  last: Point;
  hasMoved: boolean;
}

/** Turns the mouse or a finger into hexsides, for a tool that works on those. Other tools get no handlers. */
export function useTracing(
  board: Board,
  viewport: Viewport | null,
): { hexside: Hexside | undefined; handlers: ComponentProps<'div'> } {
  const { tool, edit } = useEditing();
  const [hexside, setHexside] = useState<Hexside>();
  const held = useRef<Trace | null>(null);
  const { trace } = tool;
  if (!trace || !viewport) return { hexside: undefined, handlers: {} };

  const pointOf = (event: PointerEvent): Point => {
    const { x, y } = viewport.pointUnder(event);
    return { x: x / HEX_RADIUS, y: y / HEX_RADIUS };
  };
  const use = (hexsides: Hexside[], run: Trace): void => edit((sheet) => trace(sheet, board, hexsides), run);
  const handlers: ComponentProps<'div'> = {
    onPointerDown(event) {
      held.current = event.isPrimary && event.button === 0 ? { last: pointOf(event), hasMoved: false } : null;
    },
    onPointerMove(event) {
      const to = pointOf(event);
      setHexside(hexsideNear(board.grid, to));
      if (event.buttons !== 1) held.current = null;
      const run = held.current;
      if (!run || (!run.hasMoved && Math.hypot(to.x - run.last.x, to.y - run.last.y) < TREMOR)) return;
      const first = run.hasMoved ? undefined : hexsideNear(board.grid, run.last, GRIP);
      use([...(first ? [first] : []), ...hexsidesAlong(board.grid, run.last, to)], run);
      Object.assign(run, { last: to, hasMoved: true });
    },
    onPointerUp() {
      const run = held.current;
      const last = run && hexsideNear(board.grid, run.last, run.hasMoved ? GRIP : undefined);
      if (last) use([last], run);
      held.current = null;
    },
    onPointerLeave: () => setHexside(undefined),
    onKeyDownCapture: () => setHexside(undefined),
  };
  return { hexside, handlers };
}
