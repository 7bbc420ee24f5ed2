import type { Advice } from '../../ai/advice.ts';
import { Chance } from '../../ai/chance.ts';
import { isLevel, STRONGEST } from '../../ai/levels.ts';
import type { Stride } from '../../game/replay.ts';
import { showsItsDie } from '../../game/throws.ts';
import type { Order, OrderOf } from '../../rules/orders.ts';
import { type Refusal, RuleError } from '../../rules/refusal.ts';
import { type Side, sideOf } from '../../scenario/vocabulary.ts';
import { peopleIn, type Settings } from '../../table/settings.ts';
import type { StandingOrder } from '../../table/standing-orders.ts';
import type { Prompt, Table } from '../../table/table.ts';
import { READ_THE_DIE, TUMBLE, timeToShow } from '../../table/tempo.ts';
import { passesByItself, Undoing, whatFollowed } from '../../table/undoing.ts';
import { questionIn } from '../../words/faces.ts';
import { Store } from '../kit/store.ts';
import { preferences } from '../storage/preferences.ts';
import { Counsel } from './counsel.ts';
import { orderIn, takeErrand } from './errands.ts';
import { Pace } from './pace.ts';
import type { PlaySession } from './play-session.ts';
import type { Sitting } from './sitting.ts';
import type { Ask, Errand, Roll, Snapshot } from './snapshot.ts';
import type { Stepper } from './stepper.ts';
import { Viewpoint } from './viewpoint.ts';

/** A chore's dice are many and alike, so they go by faster. */
const CHORE_TIME = 0.55;

const SLIDE_BACK = 250;

/** An answer that needs no person. */
interface Unasked {
  readonly isComputers?: boolean;
  answer(): Order | Advice | Promise<Order | Advice>;
}

function openingSnapshot(table: Table): Snapshot {
  const seen = new Viewpoint(table).seenWhile(null);
  return {
    ...seen,
    beat: { before: seen.position, events: [], ms: 0, unprompted: false },
    ask: null,
    roll: null,
    settings: table.settings,
    awaited: null,
    undoing: null,
    isOver: false,
    trouble: null,
  };
}

/** A game on this screen: it fills the seats that need no person, at a pace that people can follow. */
export class Session extends Store<Snapshot> implements PlaySession {
  readonly #table: Table;
  readonly #viewpoint: Viewpoint;
  readonly #pace = new Pace();
  readonly #undoing: Undoing;
  readonly #counsel: Counsel;
  readonly sitting: Sitting;
  readonly reasonFor: PlaySession['reasonFor'];
  readonly people: readonly Side[];
  readonly isShared: boolean;
  readonly takesTurnsToLook: boolean;
  isResultSeen = false;
  #stepper: Stepper | undefined;
  #errands: Errand[] = [];
  /** The last die of a person's own phase since their last order, which the enemy's turn must not sweep away. */
  #ownRoll: Roll | null = null;

  constructor(table: Table, sitting: Sitting) {
    super(openingSnapshot(table));
    this.#table = table;
    this.#undoing = new Undoing(table);
    this.sitting = sitting;
    this.#counsel = new Counsel(table);
    this.reasonFor = this.#counsel.reasonFor;
    this.#viewpoint = new Viewpoint(table);
    this.people = this.#viewpoint.people;
    this.isShared = this.#viewpoint.isShared;
    this.takesTurnsToLook = this.#viewpoint.takesTurnsToLook;
    void this.#run();
  }

  get isSolo(): boolean {
    return peopleIn(this.#table.settings).length === 1;
  }

  give({ side, token }: Ask, order: Order): Refusal | null {
    return this.#answer(() => this.#table.submit(side, token, order));
  }

  holdForThisMove({ side, token }: Ask): Refusal | null {
    return this.#answer(() => this.#table.holdForThisMove(side, token));
  }

  doChore(ask: Ask, errands: readonly Errand[]): void {
    if (ask !== this.snapshot().ask) return;
    this.#errands = [...errands];
    this.#undoing.click();
    this.#clearDice();
    void this.#run();
  }

  setStandingOrder(side: Side, standing: StandingOrder): void {
    this.#table.setStandingOrder(side, standing);
    this.#showSettings();
  }

  arrange(aids: Pick<Settings, 'takeBacks' | 'hints'>): void {
    this.#table.arrange((settings) => Object.assign(settings, aids));
    this.#showSettings();
  }

  undo(): string | null {
    const [side, later] = [this.#viewpoint.undoerWhile(this.snapshot().confiding), this.#table.game];
    const target = this.snapshot().undoing && this.#undoing.targetOf(side);
    if (!target || typeof target === 'string') return null;
    this.#table.undo(side, target);
    this.#showRewound();
    return whatFollowed(this.#table.game, later, this.#viewpoint.viewerWhile(this.snapshot().confiding));
  }

  redo(): string | null {
    const earlier = this.#table.game;
    if (!this.snapshot().undoing?.canRedo) return null;
    this.#table.redo();
    this.#showRewound();
    return whatFollowed(earlier, this.#table.game, this.#viewpoint.viewerWhile(this.snapshot().confiding));
  }

  confide(isPrivate: boolean): void {
    const { ask } = this.snapshot();
    if (!ask) return;
    const seen = this.#viewpoint.seenWhile(isPrivate ? ask.side : null);
    this.publish({ ...seen, ask: this.#viewpoint.askOf(ask, seen.confiding) });
    if (this.takesTurnsToLook) this.publish({ undoing: this.#waysNow() });
  }

  skip(): void {
    const { ask, stop } = this.snapshot();
    if (!ask && !stop) this.#pace.skip();
  }

  /** From a stop, while the game is being stepped through. */
  goOn(stride: Stride): void {
    this.#stepper?.goOn(stride);
  }

  suggest({ side, answered }: Ask): Promise<Advice> {
    return this.#counsel.advise(STRONGEST, side, answered);
  }

  chanceFor({ answered }: Ask): Chance {
    return new Chance(this.#table.settings.computerSeed, answered);
  }

  briefingFor(side: Side): string | undefined {
    return this.#table.positionFor(side).scenario.briefing[side];
  }

  /** Settles once the game is kept. */
  close(): Promise<void> {
    this.#counsel.dismiss();
    return this.sitting.close();
  }

  #answer(submit: () => void): Refusal | null {
    if (!this.snapshot().ask || this.sitting.isClosed) return null;
    this.#undoing.click();
    this.#undoing.note();
    try {
      submit();
    } catch (error) {
      if (error instanceof RuleError) return error;
      throw error;
    }
    this.#clearDice();
    // Kept before its die is seen, so that a reload cannot take the order back.
    if (this.#table.prompt?.decision.seat === 'dice') void this.sitting.autosave.keep();
    void this.#run(this.#actOut(false));
    return null;
  }

  #showSettings(): void {
    const { undoing } = this.snapshot();
    this.publish({ settings: this.#table.settings, undoing: undoing && this.#waysNow() });
    void this.sitting.autosave.keep();
  }

  #waysNow(): Snapshot['undoing'] {
    if (this.people.length === 0) return null;
    const target = this.#undoing.targetOf(this.#viewpoint.undoerWhile(this.snapshot().confiding));
    return { barrier: typeof target === 'string' ? target : null, canRedo: this.#table.canRedo };
  }

  #showRewound(): void {
    const { position: before, confiding } = this.snapshot();
    const beat = { before, events: [], ms: this.#pace.of(SLIDE_BACK), unprompted: false };
    this.#errands = [];
    this.#ownRoll = null;
    const seen = this.#viewpoint.seenWhile(this.#table.prompt?.decision.seat === confiding ? confiding : null);
    this.publish({ ...seen, beat, ask: null, roll: null, isOver: false });
    void this.#run();
  }

  /** Nothing that the last player saw may be left for the next. */
  #drawCurtain(): void {
    const seen = this.#viewpoint.seenWhile(null);
    this.#ownRoll = null;
    this.publish({ ...seen, beat: { before: seen.position, events: [], ms: 0, unprompted: false } });
  }

  #clearDice(): void {
    this.#ownRoll = null;
    this.publish({ roll: null });
  }

  /** Shows the last order's events, and says how long that takes. */
  #actOut(unprompted: boolean): number {
    const { position: before, confiding } = this.snapshot();
    const { phase } = this.#table.positionFor('referee').state;
    const stillPrivate = this.#table.prompt?.decision.seat === confiding && phase === before.state.phase;
    const seen = this.#viewpoint.seenWhile(stillPrivate || this.takesTurnsToLook ? confiding : null);
    const events = this.#table.latestFor(this.#viewpoint.viewerWhile(seen.confiding));
    const ms = this.#timeFor(timeToShow(events));
    if (phase !== before.state.phase) this.#errands = [];
    this.publish({ ...seen, ask: null, ...(events.length > 0 && { beat: { before, events, ms, unprompted } }) });
    return ms;
  }

  #timeFor(ms: number): number {
    return this.#pace.of(this.#errands.length > 0 ? ms * CHORE_TIME : ms);
  }

  /** Plays on until a person must decide. `showing` is how long the board still needs for the last order. */
  async #run(showing = 0): Promise<void> {
    try {
      let [busyFor, isFirst] = [showing, true];
      for (let prompt = this.#table.prompt; prompt; prompt = this.#table.prompt, isFirst = false) {
        const next = this.#nextFor(prompt);
        // A person need not wait for their own last order to finish moving.
        if (isFirst && 'kind' in next && next.kind === 'orders') return this.#rest(next);
        this.publish({ ask: null, undoing: null });
        await this.#pace.wait(busyFor);
        if (this.sitting.isClosed) return;
        if ('kind' in next) return this.#rest(next);
        const answer = await next.answer();
        const [order, asked] = [orderIn(answer), this.snapshot().position];
        const isStopped = (order.type === 'roll' || next.isComputers) && (await (await this.#steps())?.before(order));
        if (order.type === 'roll') await this.#roll(order, isStopped === true);
        if (this.sitting.isClosed) return;
        this.#undoing.note();
        this.#table.submit(prompt.decision.seat, prompt.token, order);
        if ('order' in answer) this.#counsel.explain(answer);
        busyFor = this.#actOut(true);
        if (busyFor > 0) void this.sitting.autosave.keep();
        if (order.type === 'roll' && (await (await this.#steps())?.after(order.value, asked))) busyFor = 0;
      }
      await this.#pace.wait(busyFor);
      this.#rest(null);
    } catch (error) {
      console.error(error);
      this.publish({
        trouble: `The game cannot go on: ${(error as Error).message} Download the save from the menu, and reload the page.`,
      });
    }
  }

  /** Nothing, unless the game is being stepped through. Most never are, so the code is fetched then. */
  async #steps(): Promise<Stepper | undefined> {
    if (!preferences().stepThrough || this.sitting.isClosed) return undefined;
    this.#stepper ??= new (await import('./stepper.ts')).Stepper(this.#table, this, this.sitting, this.#pace);
    return this.#stepper;
  }

  #rest(ask: Ask | null): void {
    this.#stepper?.rest();
    this.#pace.resume();
    if (this.takesTurnsToLook && ask?.side !== this.snapshot().confiding) this.#drawCurtain();
    const awaited = ask && !this.people.includes(ask.side) ? ask.side : null;
    const undoing = awaited ? null : this.#waysNow();
    this.publish({
      ask: awaited ? null : ask,
      awaited,
      undoing,
      roll: this.#ownRoll,
      isOver: ask === null,
      stop: null,
    });
    void this.sitting.autosave.keep();
  }

  /** Where the answer to a decision comes from: a person, or something that needs none. */
  #nextFor({ decision, token, answered }: Prompt): Ask | Unasked {
    const automatic = this.#table.automaticOrder();
    if (decision.seat === 'dice') return { answer: () => automatic as Order };
    const { seat: side, kind } = decision;
    const { player } = this.#table.settings.seats[side];
    if (isLevel(player)) return { answer: () => this.#counsel.advise(player, side, answered), isComputers: true };
    const ask = this.#viewpoint.askOf({ side, kind, token, answered }, this.snapshot().confiding);
    const order =
      kind === 'orders' ? (takeErrand(this.#errands, this.#table.positionFor(side)) ?? this.#idleEnd(ask)) : automatic;
    return order ? { answer: () => order } : ask;
  }

  #idleEnd({ side, position }: Ask): Order | null {
    return passesByItself(position, this.#table.positionFor(side)) ? { type: 'end' } : null;
  }

  /** A die that was stopped for is shown by the stop that follows it. */
  async #roll({ value }: OrderOf<'roll'>, isStopped: boolean): Promise<void> {
    const { position } = this.snapshot();
    // 13.8: a die for something unseen takes no time, nor does a draw from the bag.
    if (!showsItsDie(position)) return;
    const roll = { position, die: value };
    const { phase } = position.state;
    // A landing has its own recap.
    if (phase === 'quick.initiative' || this.people.includes(sideOf(phase)))
      this.#ownRoll = phase === 'allied.landing' ? null : roll;
    if (isStopped) return;
    // Several dice share the time of one, and are read together.
    const { dice = [], count = 1 } = questionIn(position)?.among ?? {};
    this.publish({ roll: { position, die: null } });
    await this.#pace.wait(this.#timeFor(TUMBLE / count));
    this.publish({ roll });
    if (dice.length + 1 === count) await this.#pace.wait(this.#timeFor(READ_THE_DIE));
  }
}
