import { createContext, useContext, useMemo, useState } from 'react';
import type { HexId } from '../../hex/id.ts';
import type { Order } from '../../rules/orders.ts';
import type { Refusal } from '../../rules/refusal.ts';
import type { UnitId } from '../../scenario/scenario.ts';
import { type Action, type Draft, NOTHING_PICKED } from '../orders/draft.ts';
import type { Offer } from '../orders/offers.ts';
import type { Showing } from '../session/snapshot.ts';

/** A refusal, shown beside the hex that was clicked if there was one. */
export interface Notice {
  readonly refusal: Refusal;
  readonly hex: HexId | null;
  /** The order that was most likely meant. */
  readonly order?: Order;
}

/** What lies on the board, and what may be done there. */
export interface Tabletop {
  readonly snapshot: Showing;
  /** Nothing is being acted out. */
  readonly isStill: boolean;
  readonly draft: Draft;
  readonly offers: readonly Offer[];
  /** The units that can still act in this decision. */
  readonly ready: readonly UnitId[];
  readonly notice: Notice | null;
  /** The hexes last asked to be brought into view. */
  readonly wanted: readonly HexId[];
  act(action: Action, at?: HexId): void;
  tell(notice: Notice | null): void;
  reveal(hexes: readonly HexId[]): void;
}

export const TabletopContext = createContext<Tabletop | null>(null);

export function useTabletop(): Tabletop {
  const tabletop = useContext(TabletopContext);
  if (!tabletop) throw new Error('useTabletop needs a screen with a board round it');
  return tabletop;
}

export const NONE: readonly never[] = [];

/** For someone who may look into any hex, and gives no orders. */
export function useOnlooker(snapshot: Showing, isStill: boolean): Tabletop {
  const [draft, setDraft] = useState(NOTHING_PICKED);
  const [notice, tell] = useState<Notice | null>(null);
  const [wanted, reveal] = useState<readonly HexId[]>(NONE);
  return useMemo(() => {
    const act = (action: Action): void => setDraft('draft' in action ? action.draft : NOTHING_PICKED);
    return { snapshot, isStill, draft, offers: NONE, ready: NONE, notice, wanted, act, tell, reveal };
  }, [snapshot, isStill, draft, notice, wanted]);
}
