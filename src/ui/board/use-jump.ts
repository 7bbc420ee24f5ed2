import { useCallback, useContext } from 'react';
import type { HexId } from '../../hex/id.ts';
import { PointContext } from '../play/pointer.tsx';
import { useTabletop } from './tabletop.ts';

/** Brings a hex into view and points at it, as a line of the log does. */
export function useJump(): (hex: HexId) => void {
  const [{ reveal }, point] = [useTabletop(), useContext(PointContext)];
  return useCallback(
    (hex) => {
      reveal([hex]);
      point({ hex, by: 'list' });
    },
    [reveal, point],
  );
}
