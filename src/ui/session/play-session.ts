import type { Advice } from '../../ai/advice.ts';
import type { Chance } from '../../ai/chance.ts';
import type { GameEvent } from '../../rules/events.ts';
import type { Order } from '../../rules/orders.ts';
import type { Refusal } from '../../rules/refusal.ts';
import type { Side } from '../../scenario/vocabulary.ts';
import type { StandingOrder } from '../../table/standing-orders.ts';
import type { Store } from '../kit/store.ts';
import type { Ask, Errand, Snapshot } from './snapshot.ts';

/** What the play screen needs of a game, whether this screen holds it or only has a chair at it. A lesson has no optional part but `skip`. */
export interface PlaySession extends Pick<Store<Snapshot>, 'snapshot' | 'subscribe'> {
  /** The sides that are played at this screen. */
  readonly people: readonly Side[];
  /** Two opponents look at this screen. */
  readonly isShared: boolean;
  /** They take turns to look, behind a curtain. */
  readonly takesTurnsToLook?: boolean;
  /** A person plays the computer, and so may have take-backs. */
  readonly isSolo: boolean;
  /** So that coming back from a replay does not announce it again. */
  isResultSeen: boolean;
  /** Answers a person's decision, or says why not. */
  give(ask: Ask, order: Order): Refusal | null;
  holdForThisMove(ask: Ask): void;
  /** Gives several orders in turn, through whatever interrupts them. */
  doChore(ask: Ask, errands: readonly Errand[]): void;
  /** It applies from the next offer on. */
  setStandingOrder?(side: Side, standing: StandingOrder): void;
  /** Each says what it undid or did again, if anything. */
  undo?(): Promise<string | null> | string | null;
  redo?(): Promise<string | null> | string | null;
  /** Shows or hides the deciding side's secrets at a shared screen. */
  confide?(isPrivate: boolean): void;
  /** Runs on without animation to the next decision of a person. */
  skip?(): void;
  suggest?(ask: Ask): Promise<Advice>;
  /** For the choices that a chore leaves to the computer. */
  chanceFor(ask: Ask): Chance;
  briefingFor(side: Side): string | undefined;
  /** Why the computer gave the order that brought an event about. */
  readonly reasonFor?: (event: GameEvent) => string | undefined;
}
