import type { GameEvent } from '../rules/events.ts';
import { hasFog } from '../rules/intelligence.ts';
import type { Position } from '../rules/state.ts';
import { type Game, type History, linksOf, play } from './game.ts';
import { eventsSeenBy, known, type Viewer } from './knowledge.ts';
import { gameAt } from './past.ts';
import { throwAmong } from './throws.ts';

/** How far a replay goes at a time: one decision, a die included; a side's order with all its dice; a phase; a turn. */
export type Stride = 'step' | 'order' | 'phase' | 'turn';

/** A point at which a replay can stop. */
export interface Frame {
  readonly history: History;
  /** What the viewer saw happen since the frame before. */
  readonly events: readonly GameEvent[];
  /** How many events the viewer has seen by now. */
  readonly seen: number;
  readonly turn: number;
}

/** Where a replay stands. It counts the game's steps, so it stays put when the viewer changes. */
export interface Place {
  readonly length: number;
  /** It was reached by one step forward, which is acted out. */
  readonly isActed?: boolean;
  /** Between two dice, it stops once more to show the chances of the second. */
  readonly isPoised?: boolean;
  /** The face being tried in place of the one that fell. */
  readonly supposed?: number;
}

const OPENERS: Record<'phase' | 'turn', GameEvent['type']> = { phase: 'phase-began', turn: 'turn-began' };

const UNREMARKABLE: readonly GameEvent['type'][] = ['awaiting', 'held-fire'];

const has = (events: readonly GameEvent[], wanted: GameEvent['type']): boolean =>
  events.some(({ type }) => type === wanted);

const onlyOpensPhase = ({ events }: Frame): boolean =>
  events.every(({ type }) => type === 'phase-began' || type === 'player-turn-ended');

/** A game from its start, as one viewer knew it. An order that the viewer saw nothing of has no frame. */
export class Replay {
  readonly #game: Game;
  readonly #viewer: Viewer;
  readonly frames: readonly Frame[];
  /** All that the viewer saw, in order. */
  readonly events: readonly GameEvent[];

  /** With `hasEveryStep`, even a step in which nothing is seen to happen has a frame. */
  constructor(game: Game, viewer: Viewer, hasEveryStep = false) {
    const frames: Frame[] = [];
    const events: GameEvent[] = [];
    const links = linksOf(game);
    let { turn } = gameAt(game, links[0] as History).position.state;
    for (const history of links) {
      const seen = eventsSeenBy(history.step.events, viewer).filter(({ type }) => !UNREMARKABLE.includes(type));
      if (seen.length === 0 && history.earlier && !hasEveryStep) continue;
      for (const event of seen) if (event.type === 'turn-began') turn = event.turn;
      events.push(...seen);
      const last = hasEveryStep ? undefined : frames.at(-1);
      // A phase in which nothing was seen to happen is not worth a stop.
      const idle = last && frames.length > 1 && onlyOpensPhase(last) && has(seen, 'phase-began') ? frames.pop() : null;
      frames.push({ history, events: [...(idle?.events ?? []), ...seen], seen: events.length, turn });
    }
    this.#game = game;
    this.#viewer = viewer;
    this.frames = frames;
    this.events = events;
  }

  get last(): number {
    return this.frames.length - 1;
  }

  frame(index: number): Frame {
    return this.frames[index] as Frame;
  }

  positionAt(index: number): Position {
    return known(gameAt(this.#game, this.frame(index).history).position, this.#viewer);
  }

  /** As things stood when the frame's order was given. */
  positionBefore(index: number): Position {
    const { history } = this.frame(index);
    return known(gameAt(this.#game, history.earlier ?? history).position, this.#viewer);
  }

  /** The die that a frame's step rolled, if the viewer saw one. */
  dieAt(index: number): number | null {
    const frame = this.frames[index];
    return frame?.history.step.seat === 'dice' ? (throwAmong(frame.events)?.face ?? null) : null;
  }

  isBetweenDice(index: number): boolean {
    return this.dieAt(index) !== null && this.dieAt(index + 1) !== null;
  }

  /** Under fog, what another face would have shown is as secret as anything else. */
  get maySuppose(): boolean {
    const { scenario, state } = this.#game.position;
    return !hasFog(scenario) || this.#viewer === 'referee' || state.result !== null;
  }

  /** For the referee's eyes: the game at a frame, or as it would stand had the frame's die shown `value`. */
  gameAt(index: number, value: number | null): Game {
    const { history } = this.frame(index);
    return value
      ? play(gameAt(this.#game, history.earlier ?? history), { type: 'roll', value })
      : gameAt(this.#game, history);
  }

  /** What would have followed at once, by today's rules, had a frame's die shown another face. */
  supposing(index: number, value: number): { position: Position; events: GameEvent[] } {
    const { position, history: other } = this.gameAt(index, value);
    return { position: known(position, this.#viewer), events: eventsSeenBy(other.step.events, this.#viewer) };
  }

  /** The frame that shows the game when it had this many steps. */
  frameAfter(length: number): number {
    return this.frames.findLastIndex(({ history }, index) => index === 0 || history.length <= length);
  }

  /** The frames at which a phase or a turn begins. */
  openings(stride: keyof typeof OPENERS): number[] {
    return this.frames.flatMap(({ events }, index) => (has(events, OPENERS[stride]) ? index : []));
  }

  /** One stride on from a frame, or back; it stops at either end. */
  stepFrom(index: number, stride: Stride, direction: 1 | -1): number {
    const afterDice = (): number[] => [...this.frames.keys()].filter((it) => this.dieAt(it + 1) === null);
    const stops = stride === 'step' ? [index + direction] : stride === 'order' ? afterDice() : this.openings(stride);
    const stop = direction === 1 ? stops.find((it) => it > index) : stops.findLast((it) => it < index);
    return Math.min(Math.max(stop ?? direction * this.last, 0), this.last);
  }
}
