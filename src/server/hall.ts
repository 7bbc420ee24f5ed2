import { copyFileSync, existsSync, mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { computerOrder } from '../ai/computer.ts';
import { Night } from '../night/night.ts';
import { refereed, reopenTable } from '../night/reopen.ts';
import { InputError } from '../scenario/input-error.ts';
import { continues } from '../table/post.ts';
import type { Table } from '../table/table.ts';
import { Keys } from './keys.ts';

/** The folder in which a host keeps its game and its keys, and the night that is under way in it. */
export class Hall {
  readonly keys: Keys;
  readonly file: string;
  #table: Table | null = null;
  #night: Night | null = null;
  /** Games begin one at a time, so that no night is left running unseen. */
  #beginning: Promise<void> = Promise.resolve();

  /** Goes on with the game in the folder, if there is one. Throws an InputError. */
  constructor(folder: string) {
    mkdirSync(folder, { recursive: true });
    this.file = join(folder, 'game.h-hour.json');
    this.keys = new Keys(join(folder, 'keys.json'));
    if (existsSync(this.file)) this.#hold(this.#keptTable());
    this.keys.issue(this.#night?.chairs ?? ['referee']);
  }

  get night(): Night | null {
    return this.#night;
  }

  get table(): Table | null {
    return this.#table;
  }

  /** Is the game held an unfinished one that went on from this? Running the same command again must not end it. */
  isPlaying({ game }: Table): boolean {
    return this.#table !== null && this.#table.prompt !== null && continues(this.#table.game, game);
  }

  /** Any earlier game is put by under another name, and its seats' links stop working. */
  begin(table: Table): Promise<void> {
    const begun = this.#beginning.then(() => this.#begin(table));
    this.#beginning = begun.catch(() => {});
    return begun;
  }

  async #begin(given: Table): Promise<void> {
    const table = refereed(given);
    await this.#night?.close();
    try {
      if (existsSync(this.file))
        copyFileSync(this.file, this.file.replace(/game(?=\.h-hour\.json$)/, `game-${Date.now()}`));
      await this.#write(table);
      this.#table = table;
    } finally {
      if (this.#table) this.#hold(this.#table);
    }
    const chairs = this.#night?.chairs ?? [];
    this.keys.issue(chairs, chairs.slice(1));
  }

  #keptTable(): Table {
    try {
      return refereed(reopenTable(readFileSync(this.file, 'utf8')));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      throw new InputError(`${this.file} cannot be opened`, error.issues);
    }
  }

  /** The file is replaced whole and flushed to disk, so a kill at any moment leaves the old game or the new. */
  #write(table: Table): Promise<void> {
    return writeFileAtomic(this.file, table.save(), { mode: 0o600 });
  }

  #hold(table: Table): void {
    this.#table = table;
    this.#night = new Night(table, {
      keep: () => this.#write(table),
      think: async (level, side, answered) =>
        computerOrder(level, table.positionFor(side), table.settings.computerSeed, answered),
    });
  }
}
