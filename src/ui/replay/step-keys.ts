import { useContext, useEffect, useEffectEvent } from 'react';
import type { Stride } from '../../game/replay.ts';
import { useKeys } from '../kit/shortcuts.ts';
import { PointerContext } from '../play/pointer.tsx';

const DIRECTIONS: Record<string, 1 | -1> = { arrowleft: -1, pageup: -1, ',': -1, arrowright: 1, pagedown: 1, '.': 1 };

/**
 * The arrows, and the Page keys that a presenter's clicker sends: a step, or with Shift a phase. Comma and full stop: an
 * order. A live game's step cannot be taken back, so there a key that is held down does not repeat.
 */
export function useStepKeys(of: 'replay' | 'live', step: (stride: Stride, direction: 1 | -1) => void): void {
  useKeys((key, event) => {
    const direction = DIRECTIONS[key];
    if (!direction || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    if (event.repeat && of === 'live') return;
    step(key.length === 1 ? 'order' : event.shiftKey ? 'phase' : 'step', direction);
  });
}

/** A click leaves the focus on the map, which would take the arrows. Each stop frees them, unless the cursor is in use. */
export function useFreedArrows(stop: object | string | null): void {
  const hasCursor = useContext(PointerContext)?.by === 'keys';
  const free = useEffectEvent((): void => {
    if (!hasCursor) document.querySelector<HTMLElement>('.map:focus')?.blur();
  });
  useEffect(() => {
    if (stop) free();
  }, [stop]);
}
