import type { RollPurpose } from '../rules/dice.ts';
import type { Column, Side } from '../scenario/vocabulary.ts';

export type Seat = Side | 'dice';

/** Strengths are null for mines. */
export interface Odds {
  readonly attack: number | null;
  readonly defence: number | null;
  readonly column: Column;
  readonly modifier: number;
}

interface Roll {
  readonly seat: 'dice';
  readonly kind: 'roll';
  readonly sides: number;
}

/** What a side can be asked for. */
export type Request = 'orders' | 'opportunity-fire' | 'overstack' | 'take-cover';

/** What a game is waiting for, and from whom. */
export type Decision =
  | { readonly seat: Side; readonly kind: Request }
  | (Roll & { readonly purpose: Exclude<RollPurpose, 'combat'> })
  | (Roll & { readonly purpose: 'combat'; readonly odds: Odds });
