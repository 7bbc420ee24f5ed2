import { type ComponentProps, useEffect, useEffectEvent, useRef, useState } from 'react';
import { unitsIn } from '../../design/forces.ts';
import { wayBetween } from '../../design/ground.ts';
import { LOOK, type Stroke } from '../../design/tools.ts';
import type { HexId } from '../../hex/id.ts';
import type { Board, Hex } from '../../scenario/board.ts';
import { steppedCursor } from '../board/cursor.ts';
import { boxOf } from '../board/focus.ts';
import { hexUnder } from '../board/geometry.ts';
import type { Viewport } from '../board/viewport.ts';
import { useEditing } from './editing.ts';

interface Drawing {
  readonly stroke: Stroke;
  readonly tool: string;
  last: HexId;
}

/** Turns the mouse, a finger and the keys into strokes of the tool in hand. With Shift, a stroke goes on from the last. */
export function useStrokes(
  board: Board,
  viewport: Viewport | null,
): { cursor: HexId | null; handlers: ComponentProps<'div'> } {
  const { design, tool, edit, attend, part } = useEditing();
  const [cursor, setCursor] = useState<HexId | null>(null);
  const drawing = useRef<Drawing | null>(null);
  const isDown = useRef(false);
  /** A finger may be the first of a pinch, so its stroke waits until it moves on or lifts. */
  const touched = useRef<Hex>(undefined);
  const hexAt = (at: { clientX: number; clientY: number }): Hex | undefined =>
    viewport ? hexUnder(board, viewport.pointUnder(at)) : undefined;

  const mayPan = useEffectEvent((event: MouseEvent | TouchEvent): boolean => {
    const [at, isPlain] =
      'touches' in event ? [event.touches[0], event.touches.length === 1] : [event, event.button === 0];
    const hex = at && hexAt(at);
    return event.type === 'wheel' || !isPlain || !hex || tool.begin(design, hex) === null;
  });
  useEffect(() => viewport?.panOnlyIf((event) => mayPan(event)), [viewport]);

  const extend = (to: Hex): void => {
    const run = drawing.current;
    if (!run || run.last === to.id || !board.has(run.last)) return;
    const way = [board.hex(run.last), ...wayBetween(board, board.hex(run.last), to)];
    run.last = to.id;
    edit((sheet) => way.slice(1).map((hex, step) => run.stroke(sheet, hex, way[step] as Hex)), run);
    if (tool === LOOK) attend({ hex: to.id });
  };
  const pick = (hex: Hex): void => {
    const unit = tool === LOOK && part === 'forces' ? unitsIn(design, hex.id).at(-1)?.id : undefined;
    attend({
      hex: hex.id,
      ...(tool === LOOK && { unit: unit ?? null }),
      wanted: { field: tool === LOOK ? undefined : tool.key },
    });
  };
  const press = (hex: Hex, goesOn: boolean): void => {
    if (goesOn && drawing.current?.tool === tool.key) extend(hex);
    else {
      const stroke = tool.begin(design, hex);
      drawing.current = stroke && { stroke, tool: tool.key, last: hex.id };
      if (stroke) edit((sheet) => stroke(sheet, hex, null), drawing.current);
    }
  };

  const pressTouched = (): void => {
    if (touched.current) press(touched.current, false);
    touched.current = undefined;
  };

  const handlers: ComponentProps<'div'> = {
    onPointerDown(event) {
      const hex = hexAt(event);
      isDown.current = event.isPrimary && event.button === 0 && hex !== undefined;
      touched.current = isDown.current && event.pointerType === 'touch' ? hex : undefined;
      if (hex && isDown.current && !touched.current) press(hex, event.shiftKey);
    },
    onPointerMove(event) {
      const hex = hexAt(event);
      setCursor(hex?.id ?? null);
      if (event.buttons !== 1) isDown.current = false;
      if (!hex || !isDown.current || hex.id === touched.current?.id) return;
      pressTouched();
      extend(hex);
    },
    onPointerUp: pressTouched,
    onPointerLeave: () => setCursor(null),
    onClick(event) {
      const hex = hexAt(event);
      if (hex && tool.picks) pick(hex);
    },
    onContextMenu: (event) => event.preventDefault(),
    onKeyDown(event) {
      const stepped = steppedCursor(board, cursor ?? 'A1', event.key);
      if (stepped) {
        setCursor(stepped);
        viewport?.reveal(boxOf(board, [stepped]));
      } else if (event.key === 'Enter' && cursor) {
        press(board.hex(cursor), event.shiftKey);
        if (tool.picks) pick(board.hex(cursor));
        if (tool.trace) attend({ hex: cursor, wanted: { field: 'sides' } });
      } else return;
      event.preventDefault();
    },
  };
  return { cursor, handlers };
}
