import { useEffect, useEffectEvent } from 'react';

/** Every key that works across the play screen, as the "?" sheet lists them. */
export const SHORTCUTS = {
  n: 'Next unit that can act; with Shift, the one before',
  f: 'Confirm an attack, use the suggested plan or set-up, or land the whole wave',
  e: 'End the phase',
  h: 'Hold fire',
  a: 'Suggest a move',
  z: 'Undo; with Shift, redo. Ctrl+Z and Ctrl+Y work too',
  escape: 'Let go of what is picked, or skip the animation',
  m: 'Go to the map',
  l: 'Go to the list of choices; Up and Down go through it',
  s: 'Sight tool',
  r: 'Rulebook and charts',
  '+': 'Zoom in',
  '-': 'Zoom out',
  '0': 'Show the whole map',
  'page Down': 'In a step-through, go on; Page Up looks back. Right and Left do the same',
  '?': 'This sheet',
} as const;

export type Shortcut = keyof typeof SHORTCUTS;

/** Dialogs, menus and fields that take text keep their keys to themselves. */
const KEEPS_KEYS = '[role="dialog"], [role="menu"], select, textarea, input:not([type="checkbox"], [type="range"])';

/** Hears every key that no dialog, field or control has taken. With `isFirst`, it hears before the controls do. */
export function useKeys(run: (key: string, event: KeyboardEvent) => void, isFirst = false): void {
  const onKey = useEffectEvent((event: KeyboardEvent): void => {
    if (event.defaultPrevented || (event.target instanceof Element && event.target.closest(KEEPS_KEYS))) return;
    run(event.key === '=' ? '+' : event.key.toLowerCase(), event);
  });
  useEffect(() => {
    document.addEventListener('keydown', onKey, isFirst);
    return () => document.removeEventListener('keydown', onKey, isFirst);
  }, [isFirst]);
}

export function useShortcut(key: Shortcut, run: (event: KeyboardEvent) => void): void {
  useKeys((pressed, event) => {
    if (pressed === key && !(event.ctrlKey || event.metaKey || event.altKey || event.repeat)) run(event);
  });
}
