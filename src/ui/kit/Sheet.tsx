import { lazy, type ReactElement, Suspense } from 'react';
import type { SheetProps } from './sheet-props.ts';

const OpenedSheet = lazy(async () => ({ default: (await import('./OpenedSheet.tsx')).OpenedSheet }));

/**
 * A modal dialog, open for as long as it is rendered. It starts on its `data-first` element, if it has one.
 * A game begins without the code for dialogs, so the first shows only its veil until that has come.
 */
export function Sheet(props: SheetProps): ReactElement {
  return (
    <Suspense fallback={<div className="veil" />}>
      <OpenedSheet {...props} />
    </Suspense>
  );
}
