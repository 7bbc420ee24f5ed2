import { isLevel, type Level } from '../ai/levels.ts';
import { isThrow } from '../game/throws.ts';
import type { GameEvent } from '../rules/events.ts';
import type { Order } from '../rules/orders.ts';
import { no, RuleError } from '../rules/refusal.ts';
import type { Side } from '../scenario/vocabulary.ts';
import type { Request } from '../sequence/decision.ts';
import type { Table } from '../table/table.ts';
import { READ_ALOUD, SHARE_OF_TIME, TUMBLE, timeToShow } from '../table/tempo.ts';
import { type Bulletin, bulletinFor, type Room } from './bulletin.ts';
import { type Clock, elapsedOn, freshClock, running } from './clock.ts';
import { changesBetween, type Dispatch } from './dispatch.ts';
import { type Chair, messageSchema, type Reply } from './messages.ts';
import { momentOf, Umpire } from './umpire.ts';

/** What a night needs of the place where it is held: a browser, or a server. */
export interface Venue {
  /** Settles once the table as it stands is safely kept. */
  keep(): Promise<void>;
  /** The computer's order, from that side's knowledge alone. */
  think(level: Level, side: Side, answered: number): Promise<Order>;
}

interface Feed {
  bulletin: Bulletin;
  readonly listeners: Set<(dispatch: Dispatch) => void>;
}

/** What the shot clock answers with a pass. */
const TIMED: readonly (Request | undefined)[] = ['opportunity-fire', 'take-cover'];

/** A die, unless it is one of several with more to come; and the timer. */
function isReadAloud(event: GameEvent): boolean {
  if (event.type === 'token-drawn') return event.token === 'timer';
  if (event.type === 'hedge-tested') return event.stuck !== null;
  return event.type === 'watch-kept' ? event.sighted !== null : isThrow(event);
}

/** A refereed game under way. It takes messages one at a time, keeps each change before it tells of it, and keeps time. */
export class Night {
  readonly #umpire: Umpire;
  readonly #venue: Venue;
  readonly #feeds = new Map<Chair, Feed>();
  #queue: Promise<unknown> = Promise.resolve();
  /** Whatever was waiting on a timer or the computer is dropped once this changes. */
  #plan = 0;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #busyUntil = 0;
  #isBusy = false;
  #clock = { of: '', clock: freshClock() };
  #shot: { of: object; clock: Clock } | null = null;
  #tumble: { of: object; until: number } | undefined;
  #trouble: string | null = null;
  #isClosed = false;

  /** The table has a `night` in its settings. */
  constructor(table: Table, venue: Venue) {
    this.#umpire = new Umpire(table);
    this.#venue = venue;
    this.#goOn();
  }

  get chairs(): Chair[] {
    return ['referee', 'audience', ...this.#umpire.night.commands.map(({ id }) => id)];
  }

  /** Sends a chair its bulletin, and every change to it until the function returned is called. */
  join(chair: Chair, listener: (dispatch: Dispatch) => void): () => void {
    // A console that has been reloaded, or has dropped off, is no longer stepping through anything.
    const leaveLectern = (): unknown => chair === 'referee' && this.#umpire.lectern.stopPresenting();
    void this.#inTurn(() => {
      leaveLectern();
      const feed = this.#feeds.get(chair) ?? { bulletin: this.#bulletinFor(chair), listeners: new Set() };
      this.#feeds.set(chair, feed);
      feed.listeners.add(listener);
      listener({ bulletin: feed.bulletin, now: Date.now() });
      this.#publish();
    });
    return () =>
      void this.#inTurn(() => {
        leaveLectern();
        const { listeners } = this.#feeds.get(chair) ?? {};
        if (listeners?.delete(listener) && listeners.size === 0) this.#feeds.delete(chair);
        this.#publish();
      });
  }

  /** Settles once the message has been refused, or its effect kept and told. */
  async send(chair: Chair, input: unknown): Promise<Reply> {
    const { data: message } = messageSchema.safeParse(input);
    if (!message) return { refusal: no('3.4', 'That is not a well-formed message.') };
    return this.#inTurn(() => this.#change(() => this.#umpire.hear(chair, message), true));
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    clearTimeout(this.#timer);
    await this.#queue;
  }

  #inTurn<Result>(work: () => Result | Promise<Result>): Promise<Result> {
    const done = this.#queue.then(work);
    this.#queue = done.catch((error) => console.error(error));
    return done;
  }

  /** A change that fails, or cannot be kept, is taken back whole. */
  async #change(make: () => string | undefined, isAPersons: boolean): Promise<Reply> {
    const { table, edition, appeals, lectern } = this.#umpire;
    const { game, settings } = table;
    const { cue } = lectern;
    if (this.#isClosed) return { refusal: no('3.4', 'That game has been closed.') };
    try {
      const text = make();
      if (table.game === game && table.settings === settings) {
        if (lectern.cue === cue) this.#publish();
        else this.#hurryOn();
      } else {
        await this.#venue.keep();
        this.#trouble = null;
        if (table.game !== game) this.#actOut(isAPersons);
        this.#goOn();
      }
      return { text };
    } catch (error) {
      if (table.game !== game || table.settings !== settings) table.restore(game, settings);
      Object.assign(this.#umpire, { edition, appeals });
      if (error instanceof RuleError && isAPersons) return { refusal: no(error.rule, error.message) };
      this.#fail(error);
      return {
        refusal: no('3.4', 'That could not be carried out, and nothing has changed. The referee has the cause.'),
      };
    }
  }

  #fail(error: unknown): void {
    this.#trouble = `The last order could not be carried out or kept (${(error as Error).message}). Pause and resume to try again.`;
    this.#isBusy = false;
    this.#publish();
  }

  /** Leaves time for the last step to be seen. Nobody need wait for a plain order of their own side's. */
  #actOut(isAPersons: boolean): void {
    const { table, night } = this.#umpire;
    const events = table.latestFor('referee');
    const hasDie = events.some(isThrow);
    const goesStraightOn = isAPersons && !hasDie && this.#umpire.askOf('referee')?.kind === 'orders';
    const ms = goesStraightOn ? 0 : timeToShow(events) + (events.some(isReadAloud) ? READ_ALOUD : 0);
    this.#busyUntil = Date.now() + ms * SHARE_OF_TIME[night.speed];
  }

  /** The referee has clicked on, so the room has seen enough. */
  #hurryOn(): void {
    this.#busyUntil = 0;
    this.#goOn();
  }

  #goOn(): void {
    const { table, night, lectern } = this.#umpire;
    const moment = momentOf(table.game);
    const plan = ++this.#plan;
    const wait = this.#busyUntil - Date.now();
    clearTimeout(this.#timer);
    this.#isBusy = wait > 0 || lectern.cue === 'after';
    const isRunning = !night.isPaused && table.prompt !== null;
    this.#clock = {
      of: moment,
      clock: running(this.#clock.of === moment ? this.#clock.clock : freshClock(), isRunning),
    };
    const isOffered = !this.#isBusy && night.shotSeconds && TIMED.includes(this.#umpire.askOf('referee')?.kind);
    const shotClock = this.#shot?.of === table.game ? this.#shot.clock : freshClock();
    this.#shot = isOffered ? { of: table.game, clock: running(shotClock, isRunning) } : null;
    this.#publish();

    const later = (ms: number, work: () => unknown): void => {
      const ifStillWanted = (): unknown => plan === this.#plan && !this.#isClosed && work();
      if (!this.#isClosed) this.#timer = setTimeout(() => this.#inTurn(ifStillWanted), ms);
    };
    const give = (order: Order) => (): Promise<Reply> => this.#change(() => void this.#umpire.submit(order), false);
    const { prompt } = table;
    if (lectern.cue) return;
    if (this.#isBusy) later(wait, () => this.#goOn());
    else if (!prompt || !isRunning) return;
    else if (prompt.decision.seat === 'dice') {
      if (night.dice === 'app')
        later(this.#tumblingFor(TUMBLE * SHARE_OF_TIME[night.speed]), give(table.automaticOrder() as Order));
    } else {
      const [side, unasked] = [prompt.decision.seat, this.#umpire.unaskedOrder()];
      const { player } = table.settings.seats[side];
      const think = (level: Level) => (): void =>
        void this.#venue.think(level, side, prompt.answered).then(
          (order) => plan === this.#plan && later(0, give(order)),
          (error) => this.#inTurn(() => this.#fail(error)),
        );
      if (isLevel(player)) later(0, think(player));
      else if (unasked) later(0, give(unasked));
      else if (this.#shot)
        later(1000 * (night.shotSeconds ?? 0) - elapsedOn(this.#shot.clock, Date.now()), give({ type: 'pass' }));
    }
  }

  /** What is left of a die's tumble, which other messages do not start again. */
  #tumblingFor(ms: number): number {
    const { game } = this.#umpire.table;
    if (this.#tumble?.of !== game) this.#tumble = { of: game, until: Date.now() + ms };
    return this.#tumble.until - Date.now();
  }

  #bulletinFor(chair: Chair): Bulletin {
    const room: Room = {
      isBusy: this.#isBusy,
      present: new Set(this.#feeds.keys()),
      clock: this.#clock.clock,
      shotClock: this.#shot?.clock ?? null,
      trouble: this.#trouble,
    };
    return bulletinFor(chair, this.#umpire, room);
  }

  /** A chair whose bulletin has not changed hears nothing at all. */
  #publish(): void {
    for (const [chair, feed] of this.#feeds) {
      const bulletin = this.#bulletinFor(chair);
      const dispatch = { patches: changesBetween(feed.bulletin, bulletin), now: Date.now() };
      feed.bulletin = bulletin;
      if (dispatch.patches.length > 0) for (const listener of feed.listeners) listener(dispatch);
    }
  }
}
