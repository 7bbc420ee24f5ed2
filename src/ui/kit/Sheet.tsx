import { type ReactElement, useEffect, useEffectEvent, useState } from 'react';
import type { SheetDialog, SheetProps } from './SheetDialog.tsx';
import { Store, useStore } from './store.ts';
import { complain } from './Toast.tsx';

// Not React's `lazy`, which holds back its first showing even when the code has long since come.
const fetched = new Store<{ Dialog: typeof SheetDialog | null }>({ Dialog: null });

async function fetchDialog(): Promise<void> {
  fetched.publish({ Dialog: (await import('./SheetDialog.tsx')).SheetDialog });
}

/** A game begins without the code for dialogs. This fetches it at the next key or press, ahead of the first sheet. */
export function useSheetsAhead(): void {
  useEffect(() => {
    const waiting = new AbortController();
    const fetchAhead = (): void => {
      waiting.abort();
      // A sheet that is opened says so if the code cannot be had.
      fetchDialog().catch(() => {});
    };
    for (const type of ['keydown', 'pointerdown']) {
      document.addEventListener(type, fetchAhead, { capture: true, signal: waiting.signal });
    }
    return () => waiting.abort();
  }, []);
}

/** A modal dialog, open for as long as it is rendered. It starts on its `data-first` element, if it has one. */
export function Sheet(props: SheetProps): ReactElement | null {
  const [opener] = useState(document.activeElement);
  const { Dialog } = useStore(fetched);
  const giveUp = useEffectEvent((): void => {
    complain('Part of the app could not be fetched. Check the connection, and reload the page.');
    props.onClose();
  });
  useEffect(() => {
    if (!Dialog) fetchDialog().catch(() => giveUp());
  }, [Dialog]);
  return Dialog && <Dialog {...props} opener={opener} />;
}
