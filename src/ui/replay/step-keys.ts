import type { Stride } from '../../game/replay.ts';
import { useKeys } from '../kit/shortcuts.ts';

const DIRECTIONS: Record<string, 1 | -1> = { arrowleft: -1, pageup: -1, ',': -1, arrowright: 1, pagedown: 1, '.': 1 };

/** The arrows, and the Page keys that a presenter's clicker sends: a step, or with Shift a phase. Comma and full stop: an order. */
export function useStepKeys(step: (stride: Stride, direction: 1 | -1) => void): void {
  useKeys((key, event) => {
    const direction = DIRECTIONS[key];
    if (!direction || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    step(key.length === 1 ? 'order' : event.shiftKey ? 'phase' : 'step', direction);
  });
}
