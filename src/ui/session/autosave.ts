import type { Table } from '../../table/table.ts';
import { phaseName, verdictName } from '../../words/terms.ts';
import { keepGame } from '../storage/games.ts';

/** Keeps a table's game in the browser. Changes that come during a write share the next one. */
export class Autosave {
  readonly #id: string;
  readonly #table: Table;
  readonly #report: (trouble: string | null) => void;
  #isWriting = false;
  #isStale = false;

  constructor(id: string, table: Table, report: (trouble: string | null) => void) {
    this.#id = id;
    this.#table = table;
    this.#report = report;
  }

  async keep(): Promise<void> {
    this.#isStale = true;
    if (this.#isWriting) return;
    this.#isWriting = true;
    try {
      while (this.#isStale) {
        this.#isStale = false;
        await this.#write();
      }
      this.#report(null);
    } catch (error) {
      this.#report(
        `This browser could not keep the game (${(error as Error).name}). Download it so as not to lose it.`,
      );
    } finally {
      this.#isWriting = false;
    }
  }

  #write(): Promise<void> {
    const { scenario, state } = this.#table.positionFor('audience');
    const { turn, phase, result } = state;
    const when = turn === 0 ? 'Before turn 1' : `Turn ${turn} of ${scenario.turns}`;
    return keepGame({
      id: this.#id,
      name: scenario.name,
      progress: result ? verdictName(scenario, result) : `${when}, ${phaseName(scenario, phase)}`,
      finished: result !== null,
      playedAt: Date.now(),
      save: this.#table.save(),
    });
  }
}
