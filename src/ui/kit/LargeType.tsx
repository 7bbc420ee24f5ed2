import type { ReactElement } from 'react';
import { prefer, usePreferences } from '../storage/preferences.ts';

/** Enlarges the panel of any play screen or replay, for a laptop that is mirrored to a room. */
export function LargeType(): ReactElement {
  const { largeType } = usePreferences();
  return (
    <button
      type="button"
      className="large-type"
      aria-pressed={largeType}
      onClick={() => prefer({ largeType: !largeType })}
    >
      Large type
    </button>
  );
}
