import { decision, type Game, type History } from '../game/game.ts';
import { eventsSeenBy, known, type Viewer } from '../game/knowledge.ts';
import { cutBack } from '../game/past.ts';
import { type Place, Replay } from '../game/replay.ts';
import { showsItsDie } from '../game/throws.ts';
import type { HexId } from '../hex/id.ts';
import type { GameEvent } from '../rules/events.ts';
import { hasFog } from '../rules/intelligence.ts';
import type { State } from '../rules/state.ts';
import type { Table } from '../table/table.ts';
import { afterDie, beforeDie, type Explained, explainedAt, settled } from '../words/explain.ts';
import type { Foretelling } from '../words/foretell.ts';

/** A step explained to the room, from the audience's knowledge alone. */
export interface Slide {
  readonly state: State;
  readonly next: Foretelling | null;
  readonly hex: HexId | null;
  readonly roll: { readonly state: State; readonly die: number | null } | null;
  /** What the step brought about. */
  readonly events: readonly GameEvent[];
  /** Null if the step is the live game's. `fell` is the real face, while another is being supposed. */
  readonly past: { readonly before: State; readonly isActed: boolean; readonly fell: number | null } | null;
}

/** The game waits for the referee's clicker, before a die or after it. */
export type Cue = 'before' | 'after';

/** 13.9: the fog lifts when the game ends. */
export function eyesOf(viewer: Viewer, { position: { scenario, state } }: Game): Viewer {
  return hasFog(scenario) && state.result ? 'referee' : viewer;
}

export function roomReplayOf(game: Game): Replay {
  return new Replay(game, eyesOf('audience', game));
}

function wordsOf({ next, hex, roll }: Explained): Pick<Slide, 'next' | 'hex' | 'roll'> {
  return { next, hex, roll: roll && { state: roll.position.state, die: roll.die } };
}

function pastSlide(replay: Replay, place: Place): Slide {
  const step = explainedAt(replay, place);
  const fell = replay.dieAt(replay.frameAfter(place.length));
  const isSupposed = step.roll?.die != null && step.roll.die !== fell;
  const past = { before: step.before.state, isActed: place.isActed === true, fell: isSupposed ? fell : null };
  return { ...wordsOf(step), state: step.position.state, events: step.events, past };
}

function slideBefore(game: Game): Slide | null {
  const stop = decision(game)?.seat === 'dice' ? beforeDie(game, 'audience') : null;
  return stop && { ...wordsOf(stop), state: known(game.position, 'audience').state, events: [], past: null };
}

function slideAfter(game: Game): Slide | null {
  const { step, length } = game.history;
  if (step.order?.type !== 'roll') return null;
  const before = known(cutBack(game, length - 1).position, 'audience');
  if (!showsItsDie(before)) return null;
  const events = eventsSeenBy(step.events, 'audience');
  const { state } = settled(known(game.position, eyesOf('audience', game)), before, events);
  return { ...wordsOf(afterDie(before, step.order.value)), state, events, past: null };
}

/** What the referee is teaching the room: a step of the game's past, or each live die. None of it is saved. */
export class Lectern {
  readonly #table: Table;
  readonly #passed: Record<Cue, WeakSet<History>> = { before: new WeakSet(), after: new WeakSet() };
  #presented: { readonly of: number; readonly replay: Replay; readonly slide: Slide } | null = null;
  #worked: ({ readonly game: Game } & Record<Cue, Slide | null>) | undefined;

  constructor(table: Table) {
    this.#table = table;
  }

  get slide(): Slide | null {
    return this.#presented?.slide ?? this.#lastDie ?? this.#live?.before ?? null;
  }

  /** A real die waits to be called in any case, and so does the app's while the game is paused. */
  get cue(): Cue | null {
    const { game, settings } = this.#table;
    if (this.#lastDie) return 'after';
    const wouldRoll = settings.night?.dice === 'app' && !settings.night.isPaused;
    return wouldRoll && this.#live?.before && !this.#passed.before.has(game.history) ? 'before' : null;
  }

  goOn(): void {
    const { cue } = this;
    if (cue) this.#passed[cue].add(this.#table.game.history);
  }

  /** Shows a place in the game as it stood after `of` steps, however far the seats have played on since. */
  present(of: number, place: Place): void {
    const replay = this.#presented?.of === of ? this.#presented.replay : roomReplayOf(cutBack(this.#table.game, of));
    this.#presented = { of, replay, slide: pastSlide(replay, place) };
  }

  stopPresenting(): void {
    this.#presented = null;
  }

  get #lastDie(): Slide | null {
    return this.#passed.after.has(this.#table.game.history) ? null : (this.#live?.after ?? null);
  }

  get #live(): Record<Cue, Slide | null> | null {
    const { game, settings } = this.#table;
    if (!settings.night?.isTeaching) return null;
    if (this.#worked?.game !== game) this.#worked = { game, before: slideBefore(game), after: slideAfter(game) };
    return this.#worked;
  }
}
