import type { Table } from '../../table/table.ts';
import { Store } from '../kit/store.ts';
import { keepGame } from '../storage/games.ts';
import { freshSlot, recordOf, type Slot } from '../storage/record.ts';

interface Keeping {
  readonly slot: Slot;
  /** The name of the fault that stopped the last write. */
  readonly failure: string | null;
  /** Another tab had played on, so this tab's game has been given a slot of its own. */
  readonly hasParted: boolean;
}

/** Keeps a table's game in the browser. Changes that come during a write share the next one. */
export class Autosave extends Store<Keeping> {
  readonly #table: Table;
  #writing: Promise<void> | null = null;
  #isStale = false;
  #isStopped = false;

  constructor(table: Table, slot: Slot) {
    super({ slot, failure: null, hasParted: false });
    this.#table = table;
  }

  /** Settles once the game as it stands has been written, or has failed to be. */
  keep(): Promise<void> {
    this.#isStale = true;
    this.#writing ??= this.#writeWhileStale().finally(() => {
      this.#writing = null;
      if (this.#isStale && !this.#isStopped) void this.keep();
    });
    return this.#writing;
  }

  /** The game is another tab's from now on. */
  stop(): void {
    this.#isStopped = true;
  }

  readonly acknowledge = (): void => this.publish({ hasParted: false });

  async #writeWhileStale(): Promise<void> {
    try {
      while (this.#isStale && !this.#isStopped) {
        this.#isStale = false;
        await this.#write();
      }
    } catch (error) {
      this.publish({ failure: (error as Error).name });
    }
  }

  async #write(): Promise<void> {
    const { slot } = this.snapshot();
    const kept = await keepGame(recordOf(this.#table, slot), slot.save);
    if (kept) return this.publish({ slot: kept, failure: null });
    if (this.#isStopped) return;
    this.publish({ slot: freshSlot(`${slot.name} (second tab)`), hasParted: true });
    this.#isStale = true;
  }
}
