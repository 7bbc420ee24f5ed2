import { type Draft, produce } from 'immer';
import { decision, type Game, type History, play, stepsOf } from '../game/game.ts';
import { eventsSeenBy, known, type Viewer } from '../game/knowledge.ts';
import { gameAt } from '../game/past.ts';
import { override } from '../game/referee/override.ts';
import { writeSave } from '../game/save.ts';
import type { GameEvent } from '../rules/events.ts';
import type { Order } from '../rules/orders.ts';
import type { Override } from '../rules/overrides.ts';
import { no, RuleError } from '../rules/refusal.ts';
import type { Position } from '../rules/state.ts';
import type { Side } from '../scenario/vocabulary.ts';
import type { Decision, Seat } from '../sequence/decision.ts';
import { anySeed, SeededDice } from './dice.ts';
import { type Post, peopleIn, type Settings } from './settings.ts';
import { answerBy, type StandingOrder } from './standing-orders.ts';
import { type Barrier, waysBack } from './undo.ts';

/** A decision and the token that answers it. Neither number tells anything about the other seats. */
export interface Prompt {
  readonly decision: Decision;
  /** How many decisions that seat has made in the game as it stands. */
  readonly answered: number;
  /** Never the same twice for a seat, even after an undo. */
  readonly token: number;
}

function answeredIn(game: Game): Record<Seat, number> {
  const answered = { allied: 0, german: 0, dice: 0 };
  for (const { seat } of stepsOf(game)) if (seat && seat !== 'referee') answered[seat]++;
  return answered;
}

/** The only holder of a Game. Seats send it orders, and get back what they may know. */
export class Table {
  #game: Game;
  #settings: Settings;
  #dice: SeededDice;
  #answered: Record<Seat, number>;
  readonly #tokens: Record<Seat, number>;
  /** The games that undoing has left, the latest last. */
  #undone: Game[] = [];

  constructor(game: Game, settings: Settings) {
    this.#game = game;
    this.#settings = settings;
    this.#dice = new SeededDice(settings.diceSeed);
    this.#answered = answeredIn(game);
    this.#tokens = { ...this.#answered };
  }

  /** For the referee's eyes. */
  get game(): Game {
    return this.#game;
  }

  get settings(): Settings {
    return this.#settings;
  }

  /** Null once the game is over. */
  get prompt(): Prompt | null {
    const asked = decision(this.#game);
    return asked && { decision: asked, answered: this.#answered[asked.seat], token: this.#tokens[asked.seat] };
  }

  positionFor(viewer: Viewer): Position {
    return known(this.#game.position, viewer);
  }

  /** Everything that has happened in the viewer's sight. */
  eventsFor(viewer: Viewer): GameEvent[] {
    return stepsOf(this.#game).flatMap(({ events }) => eventsSeenBy(events, viewer));
  }

  /** What the last order brought about in the viewer's sight. */
  latestFor(viewer: Viewer): GameEvent[] {
    return eventsSeenBy(this.#game.history.step.events, viewer);
  }

  /** Throws a RuleError for a wrong seat, a stale token or an illegal order. */
  submit(seat: Seat, token: number, order: Order): void {
    const { prompt } = this;
    if (prompt && prompt.decision.seat !== seat) throw new RuleError(no('3.2', 'It is not your decision.'));
    if (prompt && prompt.token !== token) throw new RuleError(no('3.2', 'That decision has already been made.'));
    this.#game = play(this.#game, order);
    this.#answered[seat]++;
    this.#tokens[seat]++;
    this.#undone = [];
    if (this.#settings.holding && this.#game.position.state.pending.length === 0) {
      this.#settings = { ...this.#settings, holding: null };
    }
    this.catchUp();
  }

  setStandingOrder(side: Side, standing: StandingOrder): void {
    this.arrange(({ seats }) => {
      seats[side].standing = standing;
    });
  }

  arrange(edit: (settings: Draft<Settings>) => void): void {
    this.#settings = produce(this.#settings, (draft) => void edit(draft));
  }

  /** 3.10. After a rewind the dice are new, since everyone has seen the old. Throws a RuleError. */
  override(given: Override, reason: string): void {
    const game = override(this.#game, given, reason);
    const diceSeed = given.type === 'rewind' ? anySeed() : this.#settings.diceSeed;
    const isSameMove = game.position.state.pending.length > 0 && game.history.earlier === this.#game.history;
    this.restore(game, { ...this.#settings, diceSeed, holding: isSameMove ? this.#settings.holding : null });
  }

  /** Puts back a game and its settings as they once were. */
  restore(game: Game, settings: Settings): void {
    this.#goTo(game);
    this.#undone = [];
    this.#settings = settings;
    this.#dice = new SeededDice(settings.diceSeed);
  }

  /** Passes this offer of opportunity fire, and the others that the same move brings. */
  holdForThisMove(side: Side, token: number): void {
    this.submit(side, token, { type: 'pass' });
    if (this.#game.position.state.pending.length > 0) this.#settings = { ...this.#settings, holding: side };
  }

  /** The answer that needs no player: a die, or a standing order's. */
  automaticOrder(): Order | null {
    const asked = this.prompt?.decision;
    if (asked?.seat === 'dice') return { type: 'roll', value: this.#dice.roll(this.#answered.dice, asked.sides) };
    if (asked?.kind !== 'opportunity-fire') return null;
    if (this.#settings.holding === asked.seat) return { type: 'pass' };
    return answerBy(this.#settings.seats[asked.seat].standing, this.positionFor(asked.seat));
  }

  /** The side's earlier decisions that it may go back to, the latest first; and then what stops it going further. */
  waysBack(side: Side): Generator<History, Barrier> {
    return waysBack(this.#game, side, this.#settings.takeBacks === true && peopleIn(this.#settings).length === 1);
  }

  /** Throws a RuleError unless `to` is one of the side's ways back. */
  undo(side: Side, to: History): void {
    for (const way of this.waysBack(side)) {
      if (way !== to) continue;
      this.#undone.push(this.#game);
      this.#goTo(gameAt(this.#game, to));
      return;
    }
    throw new RuleError(no('3.4', 'That order can no longer be undone.'));
  }

  get canRedo(): boolean {
    return this.#undone.length > 0;
  }

  /** Goes forward again by one undo, unless an order has been given since. */
  redo(): void {
    const game = this.#undone.pop();
    if (game) this.#goTo(game);
  }

  /** Without a post, two people play at one screen. */
  playBy(post: Post | undefined): void {
    this.#settings = { ...this.#settings, post };
  }

  /** In a game by file, notes that the side at this screen has been shown everything. */
  catchUp(): void {
    const { post } = this.#settings;
    if (post) this.playBy({ ...post, seen: { ...post.seen, [post.here]: this.#game.history.length } });
  }

  /** For the referee's eyes: it holds both sides' secrets, and the dice to come. */
  save(): string {
    return writeSave(this.#game, this.#settings);
  }

  #goTo(game: Game): void {
    for (const asked of [decision(this.#game), decision(game)]) if (asked) this.#tokens[asked.seat]++;
    this.#game = game;
    this.#answered = answeredIn(game);
    this.#settings = { ...this.#settings, holding: null };
    this.catchUp();
  }
}
