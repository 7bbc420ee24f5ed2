import { type Game, play } from '../game/game.ts';
import { eventsSeenBy, known, type Viewer } from '../game/knowledge.ts';
import type { Place, Replay } from '../game/replay.ts';
import { isThrow, showsItsDie } from '../game/throws.ts';
import type { HexId } from '../hex/id.ts';
import type { GameEvent } from '../rules/events.ts';
import type { Order } from '../rules/orders.ts';
import type { Position } from '../rules/state.ts';
import { type Foretelling, foretell } from './foretell.ts';

/** What is said and pointed at while a game stands between two steps. */
export interface Explained {
  readonly next: Foretelling | null;
  /** The die that is about to be rolled, or has just been, with the position that asked for it. */
  readonly roll: { readonly position: Position; readonly die: number | null; readonly isAwaited?: boolean } | null;
  readonly hex: HexId | null;
}

/** A place in a replay, with its board. */
export interface ExplainedStep extends Explained {
  readonly position: Position;
  readonly before: Position;
  /** What the step brought about. Nothing, while it stands before a die that follows another. */
  readonly events: readonly GameEvent[];
}

function hexOfDie({ state }: Position): HexId | null {
  const [top] = state.pending;
  if (top && 'attack' in top) return top.attack.hex;
  return top && 'hex' in top ? top.hex : null;
}

function seenOf(game: Game, order: Order, viewer: Viewer): GameEvent[] {
  return eventsSeenBy(play(game, order).history.step.events, viewer);
}

/** Null if the viewer will see nothing of it that can be foretold. */
export function beforeOrder(game: Game, order: Order, viewer: Viewer): Explained | null {
  const next = foretell(seenOf(game, order, viewer), known(game.position, viewer).scenario);
  return next && { next, roll: null, hex: next.hex };
}

/** The game waits for a die, whose face this is never told. Null if the die is for something unseen (13.8). */
export function beforeDie(game: Game, viewer: Viewer): Explained | null {
  const position = known(game.position, viewer);
  if (!showsItsDie(position)) return null;
  const anyRoll = seenOf(game, { type: 'roll', value: 1 }, viewer).filter(isThrow);
  const next = foretell(anyRoll, position.scenario);
  return { next, roll: { position, die: null, isAwaited: true }, hex: hexOfDie(position) ?? next?.hex ?? null };
}

/** `position` is the one that asked for the die. */
export function afterDie(position: Position, die: number): Explained {
  return { next: null, roll: { position, die }, hex: hexOfDie(position) };
}

/** The map marks the attack that a die settled, and not the one that waits for the next. */
export function settled(position: Position, before: Position, events: readonly GameEvent[]): Position {
  if (!events.some(({ type }) => type === 'attack-resolved')) return position;
  return { ...position, state: { ...position.state, pending: before.state.pending.slice(0, 1) } };
}

export function explainedAt(replay: Replay, { length, isPoised, supposed }: Place): ExplainedStep {
  const index = replay.frameAfter(length);
  const fell = isPoised ? null : replay.dieAt(index);
  const other = fell && replay.maySuppose ? supposed : undefined;
  const { position, events } = other
    ? replay.supposing(index, other)
    : { position: replay.positionAt(index), events: isPoised ? [] : replay.frame(index).events };
  const before = replay.positionBefore(index);
  const step = { position: settled(position, before, events), before, events };
  const isDieNext = replay.dieAt(index + 1) !== null;
  const isForetold = index < replay.last && !(fell && (other || isDieNext));
  const next = isForetold ? foretell(replay.frame(index + 1).events, position.scenario) : null;
  if (fell) return { ...step, ...afterDie(before, other ?? fell), next };
  const roll = isDieNext ? { position, die: null, isAwaited: true } : null;
  return { ...step, next, roll, hex: (roll && hexOfDie(position)) ?? next?.hex ?? null };
}
