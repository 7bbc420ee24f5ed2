import { useEffect, useState } from 'react';
import type { Board } from '../../scenario/board.ts';
import { openPress, type Press } from '../terrain/press/press.ts';
import type { Leaf } from './leaves.tsx';

/** Long enough to type a second digit before any painting starts. */
const SETTLE_MS = 250;

export interface Pictures {
  /** One for each leaf that is ready, in order. */
  readonly addresses: readonly (string | undefined)[];
  readonly fault?: string;
}

/** Paints a leaf at a time and keeps only its compressed file, so that memory holds one page's pixels. */
export function usePictures(board: Board, leaves: readonly Leaf[]): Pictures {
  const [painted, setPainted] = useState<Pictures & { leaves: readonly Leaf[] }>();
  useEffect(() => {
    const addresses: (string | undefined)[] = [];
    let press: Press | undefined;
    let isWanted = true;
    const publish = (fault?: string): void => {
      if (isWanted) setPainted({ leaves, addresses: [...addresses], fault });
    };
    const paintAll = async (): Promise<void> => {
      press = openPress(board.printed);
      for (const leaf of leaves) {
        const image = await leaf.paint?.(press);
        if (!isWanted) return;
        addresses.push(image && URL.createObjectURL(image));
        publish();
      }
      press.close();
    };
    const fail = (error: Error): void => publish(`A sheet could not be painted. ${error.message}`);
    const settling = setTimeout(() => paintAll().catch(fail), SETTLE_MS);
    return () => {
      isWanted = false;
      clearTimeout(settling);
      press?.close();
      for (const address of addresses) if (address) URL.revokeObjectURL(address);
    };
  }, [board, leaves]);
  return painted?.leaves === leaves ? painted : { addresses: [] };
}
