import type { Advice } from '../../ai/advice.ts';
import type { Sketch } from '../../night/messages.ts';
import type { GameEvent } from '../../rules/events.ts';
import type { Order } from '../../rules/orders.ts';
import type { Position } from '../../rules/state.ts';
import type { Side } from '../../scenario/vocabulary.ts';
import type { Request } from '../../sequence/decision.ts';
import type { Settings } from '../../table/settings.ts';
import type { Barrier } from '../../table/undo.ts';
import type { Explained } from '../../words/explain.ts';

/** A decision that a person at this screen must make now. */
export interface Ask {
  readonly side: Side;
  readonly kind: Request;
  readonly token: number;
  /** How many decisions the side has made. */
  readonly answered: number;
  /** What highlights and previews are worked out from. */
  readonly position: Position;
}

/** The last thing seen to happen, for the board to act out in `ms`. */
export interface Beat {
  readonly before: Position;
  readonly events: readonly GameEvent[];
  readonly ms: number;
  /** It was not simply the order that the person at the screen just gave. */
  readonly unprompted: boolean;
}

export interface Roll {
  /** As it stood before the roll. */
  readonly position: Position;
  /** Null while it tumbles. */
  readonly die: number | null;
  /** It is a real die, yet to be called. */
  readonly isAwaited?: boolean;
}

/** What a board shows, in play or in a replay. */
export interface Showing {
  readonly position: Position;
  readonly events: readonly GameEvent[];
  readonly beat: Beat;
  readonly ask: Ask | null;
  /** The die in the air; while a person is asked, the last die of their own. */
  readonly roll: Roll | null;
  readonly sketch?: Sketch;
}

/** All that the screen may show of a game being played. */
export interface Snapshot extends Showing {
  readonly settings: Pick<Settings, 'seats' | 'takeBacks' | 'hints' | 'post'>;
  /** In a game by file, the side that must be sent it. */
  readonly awaited: Side | null;
  /** Null while orders are being carried out. */
  readonly undoing: { readonly barrier: Barrier | null; readonly canRedo: boolean } | null;
  /** At a shared screen, the side that is looking at its secrets. */
  readonly confiding: Side | null;
  /** The game has ended, and its last events have been shown. */
  readonly isOver: boolean;
  readonly trouble: string | null;
  /** Where a game that is being stepped through last stopped. */
  readonly stop?: Explained | null;
}

/** One order of a chore, worked out when its turn comes; null if there is no longer any call for it. */
export type Errand = (position: Position) => Order | Advice | null;
