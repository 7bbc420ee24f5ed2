import type { Stride } from '../../game/replay.ts';
import { showsItsDie } from '../../game/throws.ts';
import type { Order } from '../../rules/orders.ts';
import type { Position } from '../../rules/state.ts';
import type { Table } from '../../table/table.ts';
import { afterDie, beforeDie, beforeOrder, type Explained, settled } from '../../words/explain.ts';
import type { Store } from '../kit/store.ts';
import { preferences } from '../storage/preferences.ts';
import type { Pace } from './pace.ts';
import type { Sitting } from './sitting.ts';
import type { Snapshot } from './snapshot.ts';
import { Viewpoint } from './viewpoint.ts';

/** Stops a game before and after each die, and before each order of the computer's, until it is told to go on. */
export class Stepper {
  readonly #table: Table;
  readonly #screen: Store<Snapshot>;
  readonly #sitting: Sitting;
  readonly #pace: Pace;
  readonly #viewpoint: Viewpoint;
  /** How far it was last told to go, and in which phase. */
  #going: { readonly stride: Stride; readonly phase: string } | null = null;
  #release: (() => void) | null = null;

  constructor(table: Table, screen: Store<Snapshot>, sitting: Sitting, pace: Pace) {
    this.#table = table;
    this.#screen = screen;
    this.#sitting = sitting;
    this.#pace = pace;
    this.#viewpoint = new Viewpoint(table);
  }

  /** Settles when the die or the computer's order may be played. True if it was stopped for. */
  async before(order: Order): Promise<boolean> {
    const viewer = this.#viewpoint.viewerWhile(this.#screen.snapshot().confiding);
    const { game } = this.#table;
    const isDie = order.type === 'roll';
    // A reload must not take back an order whose sequel has been seen.
    await this.#sitting.autosave.keep();
    const stride = this.#strideNow();
    if (stride === 'phase' || (stride === 'order' && isDie)) return false;
    const stop = isDie ? beforeDie(game, viewer) : beforeOrder(game, order, viewer);
    if (stop) await this.#stopAt(stop);
    return stop !== null;
  }

  /** The die that a position asked for has been played. True if it was stopped for. */
  async after(die: number, asked: Position): Promise<boolean> {
    const stride = this.#strideNow();
    const hasMoreDice = this.#table.prompt?.decision.seat === 'dice' && this.#isUnderWay();
    if (!showsItsDie(asked) || stride === 'phase' || (stride === 'order' && hasMoreDice)) return false;
    void this.#sitting.autosave.keep();
    const { position, beat } = this.#screen.snapshot();
    this.#screen.publish({ position: settled(position, asked, beat.events) });
    await this.#stopAt(afterDie(asked, die));
    this.#screen.publish({ position });
    return true;
  }

  /** Between two stops, it hurries the board on to the next. */
  goOn(stride: Stride): void {
    if (this.#screen.snapshot().ask) return;
    this.#going = { stride, phase: this.#phaseNow() };
    if (stride !== 'step') this.#screen.publish({ stop: null });
    if (this.#release) this.#release();
    else this.#pace.hurry();
    this.#release = null;
  }

  /** A person has been asked, so the next die is stopped for again. */
  rest(): void {
    this.#going = null;
  }

  #isUnderWay(): boolean {
    return showsItsDie(this.#screen.snapshot().position);
  }

  #phaseNow(): string {
    const { turn, phase } = this.#screen.snapshot().position.state;
    return `${turn} ${phase}`;
  }

  #strideNow(): Stride {
    const { stride = 'step', phase } = this.#going ?? {};
    return stride === 'phase' && phase !== this.#phaseNow() ? 'step' : stride;
  }

  #stopAt(stop: Explained): Promise<void> {
    if (!preferences().stepThrough) return Promise.resolve();
    this.#going = null;
    this.#pace.resume();
    return new Promise((resolve) => {
      this.#release = resolve;
      this.#screen.publish({ stop, roll: null });
    });
  }
}
